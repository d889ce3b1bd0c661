import { expect, test } from 'vitest';
import { contextFor } from '#functions/platform/context.ts';
import { headIn } from '#functions/store/projects/heads.ts';
import { blankRecords } from '#shared/engine/definitions.ts';
import { evolve, newProject } from '#shared/engine/evolve.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { tasksWaitingOn } from '#shared/office/work/my-work.ts';
import { addNote } from '#shared/office/work/notes.ts';
import { stageNames, stages } from '#shared/project/stages.ts';

const now = '2027-02-01T08:00:00.000Z';
const contextOf = (id) => contextFor({ id, name: 'Fund manager', roles: ['fundManager'] }, now, defaultSettings);

/** A head as the first release stored it, read as today's code reads it. */
function storedAt(stage, passedBy = {}) {
  const { head } = newProject({ id: 1, projectNumber: 'SPF-2027-0001', userId: 1 }, now);
  const { product, openTasks, finished, seq, lastHash, pointers, firedTimers, removed, ...listing } = head;
  const { statusFacts, ...summary } = head.summary;
  const data = { ...listing, summary, stage, submittedAt: now, dueOn: stages[stage].days ? '2027-02-03' : null };
  const state = JSON.stringify({ seq: 5, lastHash, pointers, firedTimers, removed, passedBy });
  return headIn({ data, attributes: { state, version: 5 } }).head;
}

test.each(stageNames)('a change that is no move leaves a project at %s, with its task and deadline', (stage) => {
  const project = { head: storedAt(stage), records: blankRecords, drafts: {} };
  const context = contextOf(4);
  const { event, project: after } = evolve(project, context, addNote(project, context, 'A note.'), 'test');
  const placesOf = ({ openTasks }) => openTasks.map(({ task, stage, owner, entry }) => ({ task, stage, owner, entry }));

  expect(event).toMatchObject({ from: stage, to: stage, opened: undefined, followUp: undefined });
  expect(placesOf(after.head)).toEqual(placesOf(project.head));
  expect(after.head.finished).toEqual(project.head.finished);
  expect(after.head.dueOn).toBe(project.head.dueOn);
});

test.each(stageNames.filter((stage) => stages[stage].exception))(
  'an exception raised at %s is not in the work of whoever raised it',
  (stage) => {
    const head = storedAt(stages[stage].exception, { [stage]: 4 });
    expect(tasksWaitingOn(head, contextOf(4))).toEqual([]);
    expect(tasksWaitingOn(head, contextOf(5))).toHaveLength(1);
  },
);
