import type { Attributes } from '#functions/platform/item.ts';
import { putItem, updateItem } from '#functions/platform/table.ts';
import type { FormKind } from '#shared/engine/records.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import type { Draft } from '#shared/project/model.ts';
import { invalidatePendingCommits } from './heads.ts';
import { draftKey } from './keys.ts';
import { baseOf, type StoredDraft, type StoredProject } from './load.ts';

/**
 * Saving a draft and committing write different items, so they coordinate through the draft. A commit first marks the
 * draft as closed at the head version that it read. A save that finds that mark raises the head's version, so the
 * commit fails and decides again. Either way, the committed record includes every save that was acknowledged.
 */

function asRead({ draftItems }: StoredProject, kind: FormKind): Attributes {
  const { revision, closedAt } = draftItems[kind]?.attributes ?? {};
  return { revision, closedAt };
}

export function closeDraft(stored: StoredProject, kind: FormKind): Promise<boolean> {
  const { revision, closedAt } = asRead(stored, kind);
  if (Number(closedAt) >= stored.version) return Promise.resolve(true);
  return updateItem(draftKey(stored.project.head.id, kind), { closedAt: stored.version }, { revision, closedAt });
}

/** The saved draft, or nothing if another write got there first. */
export async function writeDraft(stored: StoredProject, kind: FormKind, values: AnyValues): Promise<Draft | undefined> {
  const { head } = stored.project;
  const read = asRead(stored, kind);
  if (Number(read.closedAt) >= stored.version) {
    await invalidatePendingCommits(head.id, stored.version);
    return undefined;
  }
  const revision = Number(read.revision ?? 0) + 1;
  const draft: StoredDraft = { base: baseOf(head, kind), values };
  return (await putItem(draftKey(head.id, kind), draft, { revision }, read)) ? { values, revision } : undefined;
}
