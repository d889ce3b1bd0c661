import { isTransition, type ProjectEvent } from '#shared/project/model.ts';
import { endedBy, type Opening, openAfter } from '#shared/project/openings.ts';

/** Whether an event is the work of staff who share no role with the person who decided. */
function isAnothersWork({ actorRoles }: ProjectEvent, decision: ProjectEvent): boolean {
  const staffRoles = actorRoles.filter((role) => role !== 'applicant');
  return staffRoles.length > 0 && !staffRoles.some((role) => decision.actorRoles.includes(role));
}

/**
 * For each event, the events that it rests on, itself last. One that ends a task rests on what happened while the task
 * was open, without the work that was done meanwhile on the tasks beside it.
 */
export function workBehind(events: readonly ProjectEvent[]): ProjectEvent[][] {
  let open: Opening[] = [];
  return events.map((event, index) => {
    const ended = endedBy(event, open);
    const hadCompany = open.length > 1;
    open = openAfter(event, open);
    const meanwhile = ended ? events.slice(events.findIndex(({ seq }) => seq === ended.seq) + 1, index) : [];
    const isShared = hadCompany || meanwhile.some(isTransition);
    const own = meanwhile.filter((each) => !isTransition(each) && !(isShared && isAnothersWork(each, event)));
    return [...own, event];
  });
}
