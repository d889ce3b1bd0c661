import type { ReactNode } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { farAhead } from '#shared/lib/forms/doubts.ts';
import { mapValues, recordOf } from '#shared/lib/objects.ts';
import { timedStages } from '#shared/office/settings/edit.ts';
import { phases } from '#shared/project/phases.ts';
import { stages } from '#shared/project/stages.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Stack } from '#web/ui/Layout.tsx';
import { type SectionProps, SettingsCard } from './SettingsCard.tsx';

const deadlineFields = recordOf(
  timedStages,
  (stage) => ({ kind: 'count', label: stages[stage].label, required: true }) as const,
);

const hourFields = defineFields({
  from: { kind: 'count', label: 'Opens at', hint: 'A whole hour, like 8.', required: true },
  to: { kind: 'count', label: 'Closes at', hint: 'A whole hour, like 17.', required: true },
});

const holidayFields = defineFields({
  holidays: {
    kind: 'list',
    label: 'One-off holidays',
    lineLabel: 'holiday',
    fields: { date: { kind: 'date', label: 'Date', required: true, doubt: farAhead } },
  },
});

const reminderFields = defineFields({
  repaymentReminderDays: {
    kind: 'text',
    label: 'Days after the due date',
    hint: 'Like -7, 1, 14. A minus is before it.',
  },
});

function Targets({ settings }: SectionProps): ReactNode {
  const groups = Object.entries(phases)
    .map(([phase, { label }]) => ({ label, own: timedStages.filter((stage) => stages[stage].phase === phase) }))
    .filter(({ own }) => own.length > 0);
  return (
    <SettingsCard
      settings={settings}
      title="Working days"
      lead="How long each step of the Standard plan may take, unless a product sets its own. A project that is at a step already keeps its deadline."
      fields={deadlineFields}
      saved={recordOf(timedStages, (stage) => String(settings.deadlines[stage] ?? stages[stage].days))}
      toEdit={(values) => {
        const changed = timedStages.filter((stage) => Number(values[stage]) !== stages[stage].days);
        return { deadlines: recordOf(changed, (stage) => Number(values[stage])) };
      }}
    >
      {(form) =>
        groups.map(({ label, own }) => (
          <Stack key={label} gap="tight">
            <h3>{label}</h3>
            <Controls form={form} only={own} isDense />
          </Stack>
        ))
      }
    </SettingsCard>
  );
}

export function Deadlines({ settings }: SectionProps): ReactNode {
  return (
    <>
      <SettingsCard
        settings={settings}
        title="Working hours"
        lead="A target in hours counts only this time. A task that is open keeps its deadline."
        fields={hourFields}
        saved={mapValues(settings.workingHours, String)}
        toEdit={({ from, to }) => ({ workingHours: { from: Number(from), to: Number(to) } })}
      />
      <SettingsCard
        settings={settings}
        title="Holidays"
        lead="Weekends and the yearly public holidays never count. Add one that is declared, such as an election day."
        fields={holidayFields}
        saved={{ holidays: settings.holidays.map((date) => ({ date })) }}
        toEdit={({ holidays }) => ({ holidays: holidays.map(({ date }) => date) })}
      />
      <SettingsCard
        settings={settings}
        title="Repayment reminders"
        fields={reminderFields}
        saved={{ repaymentReminderDays: settings.repaymentReminderDays.join(', ') }}
        toEdit={({ repaymentReminderDays: typed }) => ({
          repaymentReminderDays: typed
            .split(/[,\s]+/)
            .filter(Boolean)
            .map(Number),
        })}
      />
      <Targets settings={settings} />
    </>
  );
}
