import { specialPriceFields } from '#shared/application/quote/special-prices.ts';
import { defineForm, type FormValues } from '#shared/lib/forms/definition.ts';
import { moreThan } from '#shared/lib/forms/doubts.ts';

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
