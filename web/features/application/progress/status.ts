import { roleLabels } from '#shared/lib/roles.ts';
import { phases } from '#shared/project/phases.ts';
import type { ProjectListing } from '#shared/project/schemas.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

/** Where an application stands, in the applicant's words. */

export interface NextTask {
  title: string;
  text: string;
  button: string;
}

export const nextTasks: Partial<Record<Stage, NextTask>> = {
  AWAITINGPROPOSALACCEPTANCE: {
    title: 'Your offer is ready',
    text: 'See what you get, what it costs and what you repay. Then sign it, or tell us why not.',
    button: 'See your offer',
  },
  SIGNCONTRACTS: {
    title: 'Your agreements are ready to sign',
    text: 'Read each one, then sign it.',
    button: 'Read and sign',
  },
  SIGNCONDITIONSOFDISBURSEMENT: {
    title: 'One more signature before we can pay',
    text: 'Read and sign the conditions of payment.',
    button: 'Read and sign',
  },
  AWAITINGREQUESTFORPAYMENT: {
    title: 'Your funding is ready to use',
    text: 'Tell us which suppliers to pay, and how much.',
    button: 'Ask for a payment',
  },
  PAID: {
    title: 'We have paid your suppliers',
    text: 'We are repaid when your buyer pays. If some of your funding is left, you can ask for another payment.',
    button: 'See what is left',
  },
};

export const endings: Partial<Record<Stage, { title: string; text: string }>> = {
  DECLINED: { title: 'We cannot fund this application', text: 'You are welcome to apply again for another order.' },
  WITHDRAWN: { title: 'You withdrew this application', text: 'You are welcome to apply again.' },
  SETTLED: { title: 'This funding is paid up', text: 'Nothing is owed either way. Thank you.' },
};

export function holderOf({ currentStatus }: ProjectListing): string {
  const { owner } = stages[currentStatus];
  if (owner === 'applicant') return 'You';
  if (owner === 'projectManager') return 'Your project manager';
  if (owner === 'committeeMember') return 'Our credit committee';
  return owner === undefined || owner === 'workflow' ? 'The fund' : `Our ${roleLabels[owner].toLowerCase()}`;
}

export function statusOf({ currentStatus, step: phase, submittedAt }: ProjectListing): {
  words: string;
  isYours: boolean;
} {
  if (phase === 'closed') return { words: stages[currentStatus].label, isYours: false };
  if (currentStatus === 'PAID') return { words: 'Suppliers paid', isYours: false };
  if (phase === 'application' && !submittedAt) return { words: 'Not sent yet', isYours: true };
  const isYours = stages[currentStatus].owner === 'applicant';
  return { words: isYours ? 'Waiting for you' : phases[phase].publicLabel, isYours };
}
