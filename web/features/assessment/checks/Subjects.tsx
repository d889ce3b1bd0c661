import type { ReactNode } from 'react';
import { checkDefinitions } from '#shared/assessment/checks/names.ts';
import type { ProjectChecks } from '#shared/assessment/checks/routes.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { type Fact, Facts } from '#web/ui/Facts.tsx';
import { Card, Muted } from '#web/ui/Layout.tsx';

/** The details that an officer types into a credit bureau's site, and the consent for each check. */
export function Subjects(details: NonNullable<ProjectChecks['details']>): ReactNode {
  const { people, registrationNumber, account, consents } = details;
  const [consent] = consents;
  return (
    <>
      <Card title="Who and what to check">
        <Facts
          rows={[
            ...people.map(({ fullName, isPassport, number }, index): Fact => {
              const role = index === 0 ? 'Key director' : `Owner or director ${index + 1}`;
              return [role, `${fullName}, ${isPassport ? 'passport' : 'ID'} ${number}`];
            }),
            ['CIPC number', registrationNumber],
            ['Name on the account', account.accountHolder],
            ['Account', `${account.bankName}, branch ${account.branchCode}, ${account.accountNumber}`],
          ]}
        />
      </Card>
      <Card title="Consent">
        <Muted>{consent ? `Given on ${formatInstant(consent.at)}` : 'None is on record.'}</Muted>
        <Facts rows={consents.map(({ check, wording }) => [checkDefinitions[check].label, wording])} />
      </Card>
    </>
  );
}
