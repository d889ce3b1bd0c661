import { mapValues } from '#shared/lib/objects.ts';
import type { BoardFilter } from '#shared/office/work/routes.ts';
import type { Listing } from '#shared/project/model.ts';
import { type Phase, phases } from '#shared/project/phases.ts';
import { hasEnded } from '#shared/project/progress.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { amountIn, rowsIn, type Tallies } from './tallies.ts';

export type PipelineRow = Exclude<Phase, 'closed'> | 'paid';

const { closed: _closed, ...openPhases } = phases;

/** A paid project waits months for repayment, so it has its own row and doesn't inflate the last phase. */
export const pipelineRows: Readonly<Record<PipelineRow, string>> = {
  ...mapValues<keyof typeof openPhases, { label: string }, string>(openPhases, ({ label }) => label),
  paid: 'Paid out, not yet settled',
};

export function pipelineRowOf(stage: Stage): PipelineRow | 'closed' {
  return stage === 'PAID' ? 'paid' : stages[stage].phase;
}

/** A project is tallied under all that the board filters by, so any mix of filters is a sum of tallies. */
export function pipelinePlaceOf(listing: Listing): string {
  const { stage, product, managerId, openTasks } = listing;
  if (hasEnded(listing)) return 'closed';
  const owners = [...new Set(openTasks.map(({ owner }) => owner))].sort();
  return [pipelineRowOf(stage), product, managerId ?? '', ...owners].join('|');
}

export interface PipelineTotal {
  projects: number;
  /** In cents. */
  asked: number;
}

export function pipelineTotal(
  tallies: Tallies,
  row: PipelineRow,
  filter: Omit<BoardFilter, 'due'> = {},
): PipelineTotal {
  const places = rowsIn(tallies, 'pipeline').filter((place) => {
    const [itsRow, product, managerId, ...owners] = place.split('|');
    return (
      itsRow === row &&
      (filter.product === undefined || product === filter.product) &&
      (filter.managerId === undefined || managerId === String(filter.managerId)) &&
      (filter.owner === undefined || owners.includes(filter.owner))
    );
  });
  return {
    projects: amountIn(tallies, 'pipeline', 'projects', ...places),
    asked: amountIn(tallies, 'pipeline', 'asked', ...places),
  };
}
