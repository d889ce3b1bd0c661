import type { ReactNode } from 'react';
import { stages } from '#shared/project/stages.ts';
import { useScreening } from '#web/project/evidence.ts';
import { DecisionBar } from '#web/ui/DecisionBar.tsx';
import { Flags } from '#web/ui/Flags.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { Checklist } from './Checklist.tsx';
import { ChecksSummary } from './ChecksStanding.tsx';
import { Exceptions } from './Exceptions.tsx';

export default function SignOffTask(): ReactNode {
  const { skips = [], why } = useScreening().data?.shortTrack ?? {};
  const passed = new Intl.ListFormat('en-ZA').format(skips.map((stage) => `“${stages[stage].label}”`));
  return (
    <>
      {skips.length > 0 && (
        <Callout title="This project takes the short track">
          {why} Once you sign off, the workflow passes {passed} as not applicable.
        </Callout>
      )}
      <Checklist
        groups={['contract', 'company']}
        above={
          <>
            <ChecksSummary />
            <Exceptions />
            <Flags />
          </>
        }
      />
      <DecisionBar />
    </>
  );
}
