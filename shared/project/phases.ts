/** A phase is a group of stages. Staff see `label`, and applicants see `publicLabel`. */
export const phases = {
  application: { label: 'Application', publicLabel: 'Your application' },
  screening: { label: 'Screening', publicLabel: 'Checking your documents' },
  vetting: { label: 'Vetting', publicLabel: 'Visiting your site and suppliers' },
  risk: { label: 'Risk', publicLabel: 'Reviewing the project' },
  analysis: { label: 'Financial analysis', publicLabel: 'Making a decision' },
  proposal: { label: 'Proposal', publicLabel: 'Your offer' },
  agreements: { label: 'Agreements', publicLabel: 'Signing the agreements' },
  paymentRequest: { label: 'Payment request', publicLabel: 'Asking for payment' },
  paymentInstruction: { label: 'Payment instruction', publicLabel: 'Paying your suppliers' },
  closed: { label: 'Closed', publicLabel: 'Closed' },
} as const;

export type Phase = keyof typeof phases;
