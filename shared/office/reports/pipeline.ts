import { mapValues } from '#shared/lib/objects.ts';
import { type Phase, phases } from '#shared/project/phases.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

const { closed: _closed, ...openSteps } = phases;

/** A paid project rests for months, so it has a row of its own and doesn't swell the last step. */
export const pipelineRows = {
  ...mapValues<string, { label: string }, string>(openSteps, ({ label }) => label),
  paid: 'Paid, to be repaid',
};

export function pipelineRowOf(stage: Stage): Phase | 'paid' {
  return stage === 'PAID' ? 'paid' : stages[stage].phase;
}
