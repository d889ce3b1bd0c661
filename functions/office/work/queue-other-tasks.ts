import { partitionOf } from '#functions/store/projects/keys.ts';
import { queueEntriesOf } from '#functions/store/projects/lists.ts';
import { type Lookup, updateLookup } from '#functions/store/projects/lookups.ts';
import type { Projection } from '#functions/workers/task-handler.ts';

const otherTasks: Lookup = {
  name: 'WORK',
  entriesOf: ({ head }) =>
    queueEntriesOf(head)
      .slice(1)
      .map(({ open, queue, position }) => ({
        key: { pk: partitionOf(head.id), sk: `WORK#${open.task}` },
        data: { id: head.id },
        attributes: { workPk: queue.pk, workSk: position },
      })),
};

/** The head stands in the queue of its first task. This gives each further open task a place in its owner's queue. */
export const queueOtherTasks: Projection = async (_call, project) => {
  const mayHaveSeveral = project.head.pointers.product !== undefined;
  if (mayHaveSeveral) await updateLookup(project, otherTasks);
};
