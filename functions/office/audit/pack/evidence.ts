import { definitionOf } from '#shared/engine/definitions.ts';
import { recordName } from '#shared/office/audit/pack-format.ts';
import { isTransition, type Project, type ProjectEvent } from '#shared/project/model.ts';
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

/** The newest version of each record that was written after event `after`, up to and including event `upTo`. */
function versionsBetween(versions: readonly Version[], after: number, upTo: number): Version[] {
  const written = versions.filter(({ seq, kind }) => seq > after && seq <= upTo && kind !== 'reasons');
  return [...new Map(written.map((version) => [version.kind, version])).values()];
}

/** The paths of the documents that were accepted or refused after `after`, up to and including `upTo`. */
function reviewedBetween({ records }: Project, after: string, upTo: string): string[] {
  return Object.values(records.documents.slots)
    .flatMap((slot) => slot?.versions ?? [])
    .filter(({ review }) => review && review.at > after && review.at <= upTo)
    .flatMap(({ files }) => files.map(({ path }) => path));
}

/**
 * Links to an event's evidence. For a transition, that is everything added or reviewed during the stage that it ends,
 * and all the project's records as they were then.
 */
export function evidenceFor(
  event: ProjectEvent,
  { events, versions, project }: CheckedHistory,
  documents: readonly PackedDocument[],
): Content {
  const { seq } = event;
  const since = isTransition(event)
    ? (events.findLast((each) => each.seq < seq && isTransition(each))?.seq ?? 0)
    : seq - 1;
  const reviewed = reviewedBetween(project, events[since - 1]?.at ?? '', event.at);
  const isEvidence = (document: PackedDocument): boolean =>
    (document.seq > since && document.seq <= seq) || reviewed.includes(document.path);
  const fresh = list([
    ...versionsBetween(versions, since, seq).map(recordLink),
    ...documents.filter(isEvidence).map(documentLink),
  ]);
  if (!isTransition(event)) return fresh;
  const allRecords = list(versionsBetween(versions, 0, seq).map(recordLink));
  return [fresh, allRecords && html`<details><summary>The whole file at that moment</summary>${allRecords}</details>`];
}
