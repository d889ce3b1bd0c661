import { defineFields } from '#shared/lib/forms/definition.ts';

/** The specification's BankingDocument. */
export const bankingFields = defineFields({
  resolution: {
    kind: 'file',
    label: 'Resolution to borrow',
    hint: 'The directors’ signed decision to take this loan.',
  },
  shareholdingConfirmation: {
    kind: 'file',
    label: 'Confirmation of shareholding',
    hint: 'The share register, or a letter from the accountant.',
  },
  taxPin: { kind: 'file', label: 'Tax compliance PIN', hint: 'The present letter from SARS.' },
  boq2: { kind: 'file', label: 'Final bill of quantities', hint: 'If it has changed since the application.' },
  completionCertificate: { kind: 'file', label: 'Completion certificate', hint: 'For work that is already finished.' },
});

export type BankingName = keyof typeof bankingFields;

export const progressFields = defineFields({
  reportDate: { kind: 'date', label: 'Date of the report' },
  jobs: { kind: 'count', label: 'People employed now' },
  turnover: { kind: 'money', label: 'Turnover in the last 12 months' },
  percentComplete: { kind: 'percent', label: 'Share of the work that is done' },
  workDone: { kind: 'longText', label: 'Work done since the last report' },
});
