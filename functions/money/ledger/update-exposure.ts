import type { Call } from '#functions/platform/context.ts';
import { queryAll } from '#functions/platform/query.ts';
import { changeProject, subcommand } from '#functions/store/projects/change.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import { openProject } from '#functions/store/projects/load.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { isSame } from '#shared/lib/objects.ts';
import { exposureOn } from '#shared/money/ledger/exposure.ts';
import { planOf } from '#shared/products/plan-of.ts';
import type { Context, Head, Listing, Project, ProjectEvent } from '#shared/project/model.ts';
import { hasEnded, isSubmission, isUnderWay, openedBy } from '#shared/project/progress.ts';

/** The only place that says who the client is. For now a client is one applicant's account. */
async function otherProjectsOfClient(context: Context, { id, userId }: Head): Promise<Project[]> {
  const listed = await queryAll<Listing>(projectLists.ofApplicant(userId));
  const others = listed.filter(({ data }) => data.id !== id && !hasEnded(data));
  return Promise.all(others.map(({ data }) => openProject(context, data.id)));
}

function awaitsPaper({ head, records }: Project): boolean {
  return isUnderWay(head) && !head.finished.creditPaper && planOf(records).some(({ task }) => task === 'creditPaper');
}

/** Gives each of the client's projects that still needs its credit paper the amounts of all the others. */
export async function shareExposure(call: Call, project: Project): Promise<void> {
  const all = [project, ...(await otherProjectsOfClient(call.context, project.head))];
  const lines = all.flatMap((each) => exposureOn(each, call.context.today) ?? []).sort((a, b) => a.id - b.id);
  for (const { head, records } of all.filter(awaitsPaper)) {
    const exposure = { others: lines.filter(({ id }) => id !== head.id) };
    if (isSame(exposure, records.exposure)) continue;
    await changeProject(subcommand(call, `exposure-${head.id}`), head.id, (current) =>
      awaitsPaper(current) ? { action: 'updateExposure', writes: { exposure } } : undefined,
    );
  }
}

/** A repayment is picked up when the next paper opens. Until then the figure can only be too high. */
function bearsOnExposure(event: ProjectEvent): boolean {
  const opensPaper = openedBy(event).some(({ task }) => task === 'creditPaper');
  const ends = event.from !== event.to && hasEnded({ stage: event.to });
  return isSubmission(event) || opensPaper || ends || 'recommendation' in event.records;
}

export const updateExposure: Projection = async (call, project, events) => {
  if (events.some(bearsOnExposure)) await shareExposure(call, project);
};
