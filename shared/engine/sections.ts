import { isSame, mapValues } from '#shared/lib/objects.ts';
import type { Pointer, Project } from '#shared/project/model.ts';
import type { RecordKind, Records } from './records.ts';
import { recordSections } from './rulebook.ts';

/** Without a section, or for one that the pointer does not know, it is the record's own last change. */
export function lastChangeOf(pointer: Pointer | undefined, section = ''): number {
  return pointer?.sections?.[section] ?? pointer?.seq ?? 0;
}

/** When each section of a record last changed, once the project's next event has left these records. */
export function sectionsAfter({ head, records }: Project, after: Records, kind: RecordKind): Pick<Pointer, 'sections'> {
  const sectionsOf = recordSections.get(kind);
  if (!sectionsOf) return {};
  const before = sectionsOf(records);
  const changedAt = (section: unknown, name: string): number =>
    isSame(section, before[name]) ? lastChangeOf(head.pointers[kind], name) : head.seq + 1;
  return { sections: mapValues(sectionsOf(after), changedAt) };
}
