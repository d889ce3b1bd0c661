import { isPassedOver } from '#shared/assessment/screening/short-track.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import { isTransition, type Project, type ProjectEvent } from '#shared/project/model.ts';
import { isStaffStage } from '#shared/project/paths.ts';
import { phases } from '#shared/project/phases.ts';
import type { Notice } from '#shared/project/rule-types.ts';
import { stages } from '#shared/project/stages.ts';
import { eventRules, ruleOf } from './rulebook.ts';

function holds(rule: boolean | ((event: ProjectEvent) => boolean) | undefined, event: ProjectEvent): boolean {
  return typeof rule === 'function' ? rule(event) : rule === true;
}

export function sentenceFor(event: ProjectEvent): string {
  return eventRules.get(event.action)?.sentence(event) ?? 'changed the project';
}

export function isPublic(event: ProjectEvent, applicantId: number): boolean {
  return event.actorId === applicantId || holds(eventRules.get(event.action)?.public, event);
}

export function isReasonPublic(event: ProjectEvent, applicantId: number): boolean {
  return event.actorId === applicantId || holds(eventRules.get(event.action)?.publicReason, event);
}

/** Looks only at the event, so that the project need not be loaded for an event that has no notices. */
export function mayHaveNotices(event: ProjectEvent): boolean {
  if (event.action === 'advance') return true;
  return (isTransition(event) && isStaffStage(event.to)) || eventRules.get(event.action)?.notices !== undefined;
}

/**
 * After an outage, nobody is told of a task that is long finished. A task finished within the hour still gets its mail.
 */
function isLongDone(event: ProjectEvent, { head }: Project, now: string): boolean {
  return head.stageEntry.seq > event.seq && addSeconds(event.at, 3600) < now;
}

function nextOwnerNotices(event: ProjectEvent, project: Project, now: string): Notice[] {
  const { owner, label } = stages[event.to];
  if (!isTransition(event) || owner === undefined || owner === 'workflow' || owner === 'applicant') return [];
  if (isPassedOver(project, event.to, event.seq) || isLongDone(event, project, now)) return [];
  const { businessName, projectName } = project.head.summary;
  const paragraphs = [`${businessName}: ${projectName} is waiting for you at “${label}”.`];
  return [{ to: owner, subject: `Your task: ${label}`, paragraphs }];
}

function arrivalNotices(event: ProjectEvent, project: Project): Notice[] {
  if (event.action !== 'advance') return [];
  const arrival = isPassedOver(project, event.to, event.seq) ? undefined : ruleOf(event.to).arrival;
  if (arrival) return [{ to: 'applicant', ...arrival }];
  const { phase } = stages[event.to];
  if (event.from === null || stages[event.from].phase === phase) return [];
  const paragraphs = [`The next step is: ${phases[phase].publicLabel.toLowerCase()}.`];
  return [{ to: 'applicant', subject: 'Your application has moved on', paragraphs, quiet: true }];
}

export function noticesFor(event: ProjectEvent, project: Project, now: string): Notice[] {
  return [
    ...nextOwnerNotices(event, project, now),
    ...arrivalNotices(event, project),
    ...(eventRules.get(event.action)?.notices?.(event, project) ?? []),
  ];
}
