import { definitionOf } from '#shared/engine/definitions.ts';
import { recordName } from '#shared/office/audit/pack-format.ts';
import { isTransition, type Project, type ProjectEvent } from '#shared/project/model.ts';
import type { Decision } from './decisions.ts';
import type { PackedDocument } from './documents.ts';
import type { CheckedHistory, Version } from './history.ts';
import { type Content, html, link, list } from './html.ts';

function recordLink({ seq, kind, stored, isPart }: Version): Content {
  const { label } = definitionOf(kind);
  return stored ? link(recordName(seq, kind), isPart ? `${label} (what changed)` : label) : `${label} (erased)`;
}

export function documentLink({ held }: PackedDocument): Content {
  return held ? link(held.name, held.name.split('/').slice(1).join(': ')) : 'A file that has been erased';
}

/** The newest of these versions of each record. */
function newestOf(versions: readonly Version[]): Version[] {
  return [
    ...new Map(versions.filter(({ kind }) => kind !== 'reasons').map((version) => [version.kind, version])).values(),
  ];
}

/** The paths of the documents that these events accepted or refused. */
function reviewedIn({ records }: Project, events: readonly ProjectEvent[]): string[] {
  return Object.values(records.documents.slots)
    .flatMap((slot) => slot?.versions ?? [])
    .filter(({ review }) => review && events.some(({ at, actorId }) => review.at === at && review.by.id === actorId))
    .flatMap(({ files }) => files.map(({ path }) => path));
}

/**
 * Links to an event's evidence. For a transition, that is everything added or reviewed for the task that it ends, and
 * all the project's records as they were then.
 */
export function evidenceFor(
  { event, work }: Decision,
  { versions, project }: CheckedHistory,
  documents: readonly PackedDocument[],
): Content {
  const isInWork = ({ seq }: { seq: number }): boolean => work.some((each) => each.seq === seq);
  const reviewed = isTransition(event) || event.records.documents ? reviewedIn(project, work) : [];
  const fresh = list([
    ...newestOf(versions.filter(isInWork)).map(recordLink),
    ...documents.filter((document) => isInWork(document) || reviewed.includes(document.path)).map(documentLink),
  ]);
  if (!isTransition(event)) return fresh;
  const allRecords = list(newestOf(versions.filter(({ seq }) => seq <= event.seq)).map(recordLink));
  return [fresh, allRecords && html`<details><summary>The whole file at that moment</summary>${allRecords}</details>`];
}
