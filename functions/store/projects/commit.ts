import type { Commit } from '#shared/engine/evolve.ts';
import { formsAt } from '#shared/engine/open-forms.ts';
import type { Head } from '#shared/project/model.ts';
import { openTask } from '#shared/project/progress.ts';
import { closeDraft } from './drafts.ts';
import { eventsOf, putEvent } from './events.ts';
import { replaceHead } from './heads.ts';
import type { StoredProject } from './load.ts';
import { assertFits, putVersion } from './versions.ts';

/**
 * Writes the records and the event first, and the head last. Nothing refers to them until the head is replaced, so that
 * one conditional write is the commit.
 */
export async function tryCommit(before: StoredProject, { event, versions, project }: Commit): Promise<boolean> {
  for (const { version } of versions) assertFits(version.kind, version.edits ?? version.data);
  const closing = before.project.head.openTasks.flatMap((open) => {
    const isLeft = openTask(project.head, open.task)?.entry.seq !== open.entry.seq;
    return formsAt(open).filter((kind) => isLeft || kind in event.records);
  });
  const [closed] = await Promise.all([
    Promise.all(closing.map((kind) => closeDraft(before, kind))),
    putEvent(event),
    ...versions.map(({ hash, version }) => putVersion(hash, version)),
  ]);
  return closed.every(Boolean) && replaceHead(project.head, before.version);
}

export async function hasCommitted(head: Head, commandId: string, afterSeq: number): Promise<boolean> {
  return (await eventsOf(head, afterSeq)).some((event) => event.commandId === commandId);
}
