import type { ReactNode } from 'react';
import { slotNames, slots } from '#shared/application/documents/slots.ts';
import { entriesOf, mapValues, recordOf } from '#shared/lib/objects.ts';
import { checklistLabels } from '#shared/office/settings/labels.ts';
import { expiringSlots } from '#shared/office/settings/schema.ts';
import { type SectionProps, SettingsCard } from './SettingsCard.tsx';
import { Ticks, ticked } from './Ticks.tsx';

const fields = mapValues(
  checklistLabels,
  (label) => ({ kind: 'text', label, required: 'Ask for a document.' }) as const,
);

const monthFields = recordOf(
  expiringSlots,
  (slot) => ({ kind: 'count', label: slots[slot].label, required: true }) as const,
);

function optionsFor(list: keyof typeof fields): Record<string, string> {
  const group = list === 'company' || list === 'soleProprietor' ? 'company' : 'contract';
  const own = slotNames.filter((slot) => slots[slot].group === group);
  return recordOf(own, (slot) => slots[slot].label);
}

function Required({ settings }: SectionProps): ReactNode {
  return (
    <SettingsCard
      settings={settings}
      title="Checklists"
      lead="What an applicant must upload. A change also applies to applications that are under way."
      fields={fields}
      saved={mapValues(settings.checklists, (names) => names.join())}
      toEdit={(values) => ({ checklists: mapValues(values, (value) => ticked(value, slotNames)) })}
    >
      {(form) =>
        entriesOf(checklistLabels).map(([list, label]) => (
          <Ticks
            key={list}
            name={list}
            label={label}
            options={optionsFor(list)}
            value={form.values[list]}
            onChange={(value) => form.set(list, value)}
          />
        ))
      }
    </SettingsCard>
  );
}

export function Checklists({ settings }: SectionProps): ReactNode {
  return (
    <>
      <Required settings={settings} />
      <SettingsCard
        settings={settings}
        title="Months in date"
        lead="For a document that has no expiry printed on it. One that is on file keeps its date."
        fields={monthFields}
        saved={recordOf(expiringSlots, (slot) => String(settings.validMonths[slot] ?? slots[slot].validMonths))}
        toEdit={(values) => ({ validMonths: mapValues(values, Number) })}
      />
    </>
  );
}
