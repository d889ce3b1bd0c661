import type { ReactNode } from 'react';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { useSavedForm } from '#web/project/open-project.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Card } from '#web/ui/Layout.tsx';

/** The order as the applicant described it. */
export function OrderFacts(): ReactNode {
  const application = useSavedForm('application');
  if (!application) return null;
  return (
    <Card title="The order">
      <Facts
        rows={[
          ['The work', application.projectDescription],
          ['Number', application.orderNumber],
          ['Buyer', application.projectClient],
          ['Their contact there', application.clientContact],
          [
            application.projectEnd ? 'Dates' : 'Starts',
            [application.projectStart, application.projectEnd].filter(Boolean).map(formatDate).join(' to '),
          ],
          ['Value, with VAT', formatMoney(application.projectValue)],
          ['Their costs', application.projectCosts && formatMoney(application.projectCosts)],
          ['They ask for', `${formatMoney(application.fundingAmount)} for ${application.termDays} days`],
          ['Turnover in 12 months', formatMoney(application.annualTurnover)],
        ]}
      />
    </Card>
  );
}
