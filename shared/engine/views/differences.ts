import { slotNamesOf, slotOf } from '#shared/application/documents/product-slots.ts';
import type { Documents } from '#shared/application/documents/records.ts';
import type { SlotName } from '#shared/application/documents/slots.ts';
import { currentVersion } from '#shared/application/documents/state.ts';
import { formOf, isFormKind } from '#shared/engine/definitions.ts';
import type { RecordKind, Records } from '#shared/engine/records.ts';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import { linesIn, showValue } from '#shared/lib/forms/values.ts';
import { isSame } from '#shared/lib/objects.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { Difference } from '#shared/office/work/routes.ts';

const LONGEST_SHOWN = 400;

function shorten(text: string): string {
  return text.length > LONGEST_SHOWN ? `${[...text].slice(0, LONGEST_SHOWN).join('')}…` : text;
}

function differing(label: string, before: string, after: string): Difference[] {
  return before === after ? [] : [{ label, before: shorten(before), after: shorten(after) }];
}

/** Special personal information is left out for everyone, because it may be shown only where the read is logged. */
export function formDifferences(fields: Fields, before: AnyValues, after: AnyValues, today: string): Difference[] {
  return Object.entries(fields).flatMap(([name, field]): Difference[] => {
    if (field.kind !== 'list') {
      if (field.special || isSame(before[name] ?? '', after[name] ?? '')) return [];
      const [was = '', is = ''] = [before, after].map((values) => showValue(field, values[name], today));
      const isReplaced = was === is && (field.kind === 'file' || field.kind === 'signature');
      return differing(field.label, was, isReplaced ? 'Replaced' : is);
    }
    const [was, is] = [linesIn(before[name]), linesIn(after[name])];
    return Array.from({ length: Math.max(was.length, is.length) }, (_, index) =>
      formDifferences(field.fields, was[index] ?? {}, is[index] ?? {}, today).map((difference) => ({
        ...difference,
        label: `${field.label}, ${field.lineLabel} ${index + 1}: ${difference.label}`,
      })),
    ).flat();
  });
}

function describeSlot(documents: Documents, slot: SlotName): string {
  const version = currentVersion(documents, slot);
  if (!version) return '';
  const { files, expiresOn, review } = version;
  const count = documents.slots[slot]?.versions.length ?? 1;
  return [
    files.map(({ name }) => name).join(', ') + (count > 1 ? ` (version ${count})` : ''),
    expiresOn && `expires ${formatDate(expiresOn)}`,
    review && [review.decision, review.reason].filter(Boolean).join(': '),
  ]
    .filter(Boolean)
    .join(' · ');
}

const systemRecords: Partial<Record<RecordKind, (before: Records, after: Records) => Difference[]>> = {
  assignment: (before, after) =>
    differing('Name', before.assignment.manager?.name ?? '', after.assignment.manager?.name ?? ''),
  documents: (before, after) =>
    slotNamesOf(after).flatMap((slot) =>
      differing(slotOf(after, slot).label, describeSlot(before.documents, slot), describeSlot(after.documents, slot)),
    ),
  notes: (before, after) =>
    after.notes.written.flatMap(({ text }, index) => differing('Note', before.notes.written[index]?.text ?? '', text)),
};

/** Other records need no list of differences, because the event's own sentence says what changed. */
export function hasDifferences(kind: RecordKind): boolean {
  return isFormKind(kind) ? formOf(kind).audience !== 'checks' : kind in systemRecords;
}

export function differencesIn(kind: RecordKind, before: Records, after: Records, today: string): Difference[] {
  if (!isFormKind(kind)) return systemRecords[kind]?.(before, after) ?? [];
  return formDifferences(formOf(kind).fields, before[kind], after[kind], today);
}
