import { getItems } from '#functions/platform/table.ts';
import { fileKey, type StoredFile } from '#functions/store/files/files.ts';
import { slotOf } from '#shared/application/documents/product-slots.ts';
import { definitionOf } from '#shared/engine/definitions.ts';
import type { Records } from '#shared/engine/records.ts';
import { staticName } from '#shared/lib/files/names.ts';
import type { FileRef } from '#shared/lib/files/schemas.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { filesIn } from '#shared/lib/forms/values.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { filePathsIn, fileRefsIn } from '#shared/office/audit/mentions.ts';
import { PackNames } from '#shared/office/audit/pack-names.ts';
import { isForm } from '#shared/project/record-definition.ts';
import { refuseToSign } from './fault.ts';
import type { CheckedHistory, Version } from './history.ts';

export interface PackedDocument {
  path: string;
  /** The event that first referred to the file. */
  seq: number;
  /** Null if the file has been erased. */
  held: { name: string; file: FileRef } | null;
}

interface Mention {
  version: Version;
  /** The file's hash according to a record, which the history's hash chain protects. */
  sha256?: string;
  /** False for text that only looks like a path, which anyone could type. */
  isCertain: boolean;
}

type Place = [folders: string[], fileName: string];

function mentionsIn(versions: readonly Version[]): Map<string, Mention> {
  const mentions = new Map<string, Mention>();
  const note = (path: string, version: Version, facts: Partial<Mention> = {}): void => {
    mentions.set(path, { version, isCertain: false, ...mentions.get(path), ...facts });
  };
  for (const version of versions) {
    const data = version.stored?.edits ?? version.stored?.data ?? {};
    const definition = definitionOf(version.kind);
    const attached = isForm(definition) ? filesIn(definition.fields, data as AnyValues) : [];
    for (const path of filePathsIn(data))
      note(path, version, attached.some((each) => each.path === path) ? { isCertain: true } : {});
    for (const { path, sha256 } of fileRefsIn(data)) note(path, version, { sha256, isCertain: true });
  }
  return mentions;
}

/** Uploaded documents are filed by slot and generated PDFs by title, each with its version number in its name. */
function knownPlaces(records: Records): Map<string, Place[]> {
  const { documents, pdfs } = records;
  const places = new Map<string, Place[]>();
  const add = (path: string, place: Place): unknown => places.set(path, [...(places.get(path) ?? []), place]);
  for (const [slot, { versions }] of entriesOf(documents.slots)) {
    for (const [index, { files }] of versions.entries()) {
      for (const { path, name } of files)
        add(path, [['documents', slotOf(records, slot).label], `v${index + 1} ${name}`]);
    }
  }
  for (const pdf of pdfs.made) {
    const number = pdfs.made.filter(({ key }) => key === pdf.key).indexOf(pdf) + 1;
    add(pdf.file.path, [['generated', pdf.title], `v${number} ${pdf.title}.pdf`]);
  }
  return places;
}

/** Every file that any version of any record refers to. A file that fills two slots is in both folders. */
export async function documentsOf({ project, versions, erasedAt }: CheckedHistory): Promise<PackedDocument[]> {
  const mentions = [...mentionsIn(versions)];
  const items = await getItems<StoredFile>(mentions.map(([path]) => fileKey(Number.parseInt(staticName(path), 10))));
  const places = knownPlaces(project.records);
  const names = new PackNames();
  const faults: string[] = [];
  const documents = mentions.flatMap(([path, { version, sha256, isCertain }], index): PackedDocument[] => {
    const { seq, kind } = version;
    const stored = items[index]?.data;
    if (stored?.path !== path) {
      if (isCertain && seq > erasedAt) faults.push(`A file that event ${seq} attached is missing: ${path}.`);
      return isCertain ? [{ path, seq, held: null }] : [];
    }
    const fallback: Place = [['attachments', definitionOf(kind).label], stored.name];
    const ref = { ...stored, sha256: sha256 ?? stored.sha256 };
    return (places.get(path) ?? [fallback]).map((place) => ({
      path,
      seq,
      held: { name: names.take(...place), file: ref },
    }));
  });
  refuseToSign(faults);
  return documents;
}
