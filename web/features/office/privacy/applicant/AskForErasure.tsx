import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { api } from '#web/data/api.ts';
import { useMe } from '#web/data/me.ts';
import { Confirm } from '#web/features/office/people/Confirm.tsx';
import { Callout } from '#web/ui/Status.tsx';

export function AskForErasure({
  mustBeKept,
  retentionYears,
}: {
  mustBeKept: boolean;
  retentionYears: number;
}): ReactNode {
  const { erasureAskedAt } = useMe();
  return (
    <>
      <h3>Erasing your information</h3>
      <p>
        {mustBeKept
          ? `We must keep your records for ${retentionYears} years after your account is closed, or after your last project ends. Then we can erase them.`
          : 'You have never sent us an application, so we can close your account and erase your information straight away.'}
      </p>
      {erasureAskedAt && (
        <Callout tone="good">{`You asked on ${formatInstant(erasureAskedAt)}. The fund has been told.`}</Callout>
      )}
      <div>
        {erasureAskedAt ? (
          <Confirm label="Withdraw my request" onConfirm={() => api('DELETE /privacy/erasure', {})}>
            Your account and your information stay as they are.
          </Confirm>
        ) : (
          <Confirm label="Ask for erasure" onConfirm={() => api('POST /privacy/erasure', {})}>
            We tell the fund's administrator. Once they close your account you can no longer sign in, so download your
            information first if you want a copy.
          </Confirm>
        )}
      </div>
    </>
  );
}
