import { defineFields, defineForm, type FormValues } from '#shared/lib/forms/definition.ts';
import { moreThan } from '#shared/lib/forms/doubts.ts';

/** Each replaces one of the standard prices. Empty means the standard one. */
export const specialPriceFields = defineFields({
  specialMarginPercent: { kind: 'percent', label: 'Margin over prime' },
  specialInitiationFeePercent: { kind: 'percent', label: 'Initiation fee' },
  specialAdministrationFeePercent: { kind: 'percent', label: 'Administration fee' },
  specialLegalFee: { kind: 'money', label: 'Legal fee, before VAT' },
});

/** What the manager chooses. Every other figure of an offer is worked out from these and the settings. */
export const proposalForm = defineForm({
  kind: 'proposal',
  label: 'Proposal',
  audience: 'staff',
  fields: {
    capital: {
      kind: 'money',
      label: 'Amount to lend',
      required: true,
      doubt: moreThan('projectCosts', 'the job costs'),
    },
    termDays: { kind: 'days', label: 'Days until the buyer pays', required: true },
    orderValueIncl: { kind: 'money', label: 'Value of the order, with VAT', required: true },
    projectCosts: { kind: 'money', label: 'Project costs', doubt: moreThan('orderValueIncl', 'the order is worth') },
    ...specialPriceFields,
    specialPriceReason: { kind: 'longText', label: 'Why this price is justified' },
  },
});

export type ProposalValues = FormValues<typeof proposalForm>;
