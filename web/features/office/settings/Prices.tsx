import type { ReactNode } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { farAhead } from '#shared/lib/forms/doubts.ts';
import { isSame } from '#shared/lib/objects.ts';
import { creditActLabels, priceLabels as labels } from '#shared/office/settings/labels.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { Callout } from '#web/ui/Status.tsx';
import { type SectionProps, SettingsCard } from './SettingsCard.tsx';

const percent = { kind: 'percent', required: true } as const;
const money = { kind: 'money', required: true } as const;

const priceFields = defineFields({
  marginOverPrimePercent: { ...percent, label: labels.marginOverPrimePercent, hint: 'A year.' },
  initiationFeePercent: { ...percent, label: labels.initiationFeePercent, hint: 'Of the capital.' },
  administrationFeePercent: { ...percent, label: labels.administrationFeePercent, hint: 'Of the capital.' },
  legalFee: { ...money, label: labels.legalFee, hint: 'For each loan.' },
  initiationFeeCap: { ...money, label: labels.initiationFeeCap, hint: 'Under the National Credit Act.' },
  vatPercent: { ...percent, label: labels.vatPercent, hint: 'Added to each fee.' },
});

const creditActFields = defineFields({
  largeBusiness: { ...money, label: creditActLabels.largeBusiness },
  largeLoan: { ...money, label: creditActLabels.largeLoan },
});

const primeFields = defineFields({
  prime: {
    kind: 'list',
    label: 'Rates',
    lineLabel: 'rate',
    required: true,
    fields: {
      from: { kind: 'date', label: 'From', required: true, doubt: farAhead },
      percent: { ...percent, label: 'Prime' },
    },
  },
});

export function Prices({ settings }: SectionProps): ReactNode {
  return (
    <>
      {isSame(settings.prices, defaultSettings.prices) && (
        <Callout title="These prices are placeholders">Set the fund's own before you make an offer.</Callout>
      )}
      <SettingsCard
        settings={settings}
        title="Prices"
        lead="An offer that has been sent keeps its price. Every signer is told of a change."
        fields={priceFields}
        saved={settings.prices}
        toEdit={(prices) => ({ prices })}
      />
      <SettingsCard
        settings={settings}
        title="Prime"
        lead="An offer takes the rate of its own day. Check these against the Reserve Bank's, and add each new one."
        fields={primeFields}
        saved={{ prime: settings.prime }}
        toEdit={({ prime }) => ({ prime })}
      />
      <SettingsCard
        settings={settings}
        title="Credit Act thresholds"
        lead="The National Credit Act does not cover a large company, or a company's large loan."
        fields={creditActFields}
        saved={settings.creditAct}
        toEdit={(creditAct) => ({ creditAct })}
      />
    </>
  );
}
