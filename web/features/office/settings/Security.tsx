import type { ReactNode } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { type SectionProps, SettingsCard } from './SettingsCard.tsx';

const secondPersonFields = defineFields({
  needsSecondPerson: { kind: 'yesNo', label: 'Must a second person confirm a change?', required: true },
});

const mfaFields = defineFields({
  staffMfa: { kind: 'yesNo', label: 'Must staff use an authenticator app?', required: true },
});

const retentionFields = defineFields({
  retentionYears: { kind: 'count', label: 'Years that personal data is kept', required: true },
});

export function Security({ settings }: SectionProps): ReactNode {
  return (
    <>
      <SettingsCard
        settings={settings}
        title="The second person"
        lead="For prices, the fund's bank account, the quorum and the other controls. Switching this off takes a second person too. A new signer always does."
        fields={secondPersonFields}
        saved={{ needsSecondPerson: settings.needsSecondPerson ? 'Yes' : 'No' }}
        toEdit={({ needsSecondPerson }) => ({ needsSecondPerson: needsSecondPerson === 'Yes' })}
      />
      <SettingsCard
        settings={settings}
        title="Two-step sign-in"
        lead="Once it is on, staff who have no authenticator app must set one up before they can work. That includes you."
        fields={mfaFields}
        saved={{ staffMfa: settings.staffMfa ? 'Yes' : 'No' }}
        toEdit={({ staffMfa }) => ({ staffMfa: staffMfa === 'Yes' })}
      />
      <SettingsCard
        settings={settings}
        title="Retention"
        lead="Counted from when an account is closed, or its last project ends. FICA asks for five years."
        fields={retentionFields}
        saved={{ retentionYears: String(settings.retentionYears) }}
        toEdit={({ retentionYears }) => ({ retentionYears: Number(retentionYears) })}
      />
    </>
  );
}
