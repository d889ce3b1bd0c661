import { mapValues } from '#shared/lib/objects.ts';
import { type Phase, phases } from '#shared/project/phases.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

const { closed: _closed, ...openPhases } = phases;

/** A paid project waits months for repayment, so it has its own row and doesn't inflate the last phase. */
export const pipelineRows = {
  ...mapValues<string, { label: string }, string>(openPhases, ({ label }) => label),
  paid: 'Paid out, not yet settled',
};

export function pipelineRowOf(stage: Stage): Phase | 'paid' {
  return stage === 'PAID' ? 'paid' : stages[stage].phase;
}
