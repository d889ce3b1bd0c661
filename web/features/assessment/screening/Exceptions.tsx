import type { ReactNode } from 'react';
import { stages } from '#shared/project/stages.ts';
import { useScreening } from '#web/project/staff/evidence.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Card } from '#web/ui/Layout.tsx';

const verbs: Record<string, string> = { advance: 'Allowed', sendBack: 'Sent back', decline: 'Declined' };

/** The exceptions that have been ruled on, if there are any. */
export function Exceptions(): ReactNode {
  const ruled = useScreening().data?.exceptions.filter(({ ruling }) => ruling) ?? [];
  if (ruled.length === 0) return null;
  return (
    <Card title="Exceptions">
      {ruled.map(({ id, stage, raised, ruling }) => (
        <div key={id}>
          <h3>{stages[stage].label}</h3>
          <Facts
            rows={[
              [`Raised by ${raised.by}`, raised.text],
              [`${verbs[ruling?.action ?? '']} by ${ruling?.by}`, ruling?.text],
            ]}
          />
        </div>
      ))}
    </Card>
  );
}
