import type { ReactNode } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { fundLabels as labels } from '#shared/office/settings/labels.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { LogoField } from './LogoField.tsx';
import { type SectionProps, SettingsCard } from './SettingsCard.tsx';

const brandFields = defineFields({
  name: { kind: 'text', label: 'Name', required: true, hint: 'As people know the fund.' },
  colour: { kind: 'text', label: 'Colour', required: true, hint: 'A deep colour, like #0B5D51.' },
  logo: { kind: 'text', label: 'Logo' },
});

const fundFields = defineFields({
  legalName: { kind: 'text', label: labels.legalName, required: true },
  registrationNumber: { kind: 'text', label: labels.registrationNumber },
  creditProviderNumber: { kind: 'text', label: labels.creditProviderNumber },
  address: { kind: 'text', label: labels.address },
  contactEmail: { kind: 'email', label: labels.contactEmail },
  bankName: { kind: 'bank', label: labels.bankName, fills: 'branchCode' },
  branchCode: { kind: 'branchCode', label: labels.branchCode },
  accountNumber: { kind: 'accountNumber', label: labels.accountNumber },
});

export function Fund({ settings }: SectionProps): ReactNode {
  return (
    <>
      <SettingsCard
        settings={settings}
        title="Brand"
        lead="It shows on the site, in mail and on every new PDF."
        fields={brandFields}
        saved={settings.brand}
        toEdit={(brand) => ({ brand })}
      >
        {(form) => (
          <>
            <Controls form={form} only={['name', 'colour']} isDense />
            <LogoField value={form.values.logo} onChange={(logo) => form.set('logo', logo)} />
          </>
        )}
      </SettingsCard>
      <SettingsCard
        settings={settings}
        title="Details and bank account"
        lead="Agreements name these. The fund pays from this account and is repaid into it."
        fields={fundFields}
        saved={settings.fund}
        toEdit={(fund) => ({ fund })}
      />
    </>
  );
}
