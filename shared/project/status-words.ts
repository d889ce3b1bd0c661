import { phases } from './phases.ts';
import { type Stage, stages } from './stages.ts';
import type { Outcomes } from './status-facts.ts';
import type { TaskKey } from './task-table.ts';

/** What the applicant reads of an open task or a request for payment, on the site and in a notice. */

export interface Words {
  title: string;
  text: string;
}

export interface TaskWords extends Words {
  button: string;
  toDo: string;
}

export const applyingWords: TaskWords = {
  title: 'Your application is waiting to be sent',
  text: '',
  button: 'Go to your application',
  toDo: 'Finish and send your application',
};

export const requestWords: TaskWords = {
  title: 'Your funding is ready to use',
  text: 'Tell us which suppliers to pay, and how much.',
  button: 'Ask for a payment',
  toDo: 'Ask for a payment',
};

export const applicantTasks: Partial<Record<TaskKey, TaskWords>> = {
  AWAITINGPROPOSALACCEPTANCE: {
    title: 'Your offer is ready',
    text: 'See what you get, what it costs and what you repay. Then sign it, or tell us why not.',
    button: 'See your offer',
    toDo: 'Accept or reject your offer',
  },
  signPack: {
    title: 'Your offer is ready',
    text: 'Read the offer and the agreements, and sign them in one sitting. Or tell us why not.',
    button: 'Read and sign',
    toDo: 'Sign your offer and agreements',
  },
  SIGNCONTRACTS: {
    title: 'Your agreements are ready to sign',
    text: 'Read each one, then sign it.',
    button: 'Read and sign',
    toDo: 'Sign your agreements',
  },
  SIGNCONDITIONSOFDISBURSEMENT: {
    title: 'One more signature before we can pay',
    text: 'Read and sign the conditions of payment.',
    button: 'Read and sign',
    toDo: 'Sign the conditions of payment',
  },
  AWAITINGREQUESTFORPAYMENT: requestWords,
  PAID: requestWords,
};

export const bankingWords: Words = {
  title: 'We need your banking documents',
  text: 'We cannot pay without them. Add them under Agreements.',
};

/** Where a phase's own name would mislead, as “Your offer” does before there is one. */
const fundsWork: Partial<Record<Stage, string>> = {
  PROCESSINGLEAD: 'We have your application',
  AWAITINGPROPOSAL: 'Preparing your offer',
  PROPOSALACCEPTED: 'Preparing your agreements',
  AWAITINGCONTRACT: 'Preparing your agreements',
  COMPVERIFYCONTRACTS: 'Checking what you signed',
  AWAITINGBASELINE: 'Getting ready to pay',
  CONDITIONSOFDISBURSEMENT: 'Getting ready to pay',
  AWAITINGREQUESTFORPAYMENTAPPROVAL: 'Checking your request for payment',
  AWAITINGDRAWDOWNCREATION: 'Checking your request for payment',
};

export function describeFundsWork(stage: Stage): string {
  return fundsWork[stage] ?? phases[stages[stage].phase].publicLabel;
}

const payments = (count: number): string => (count === 1 ? 'one payment' : `${count} payments`);

/** How a request for payment ended. `text` is empty if every supplier was paid. */
export function describeOutcomes({ paid, refused, cancelled }: Outcomes): Words {
  const text = [
    refused > 0 && `The bank refused or returned ${payments(refused)}.`,
    cancelled > 0 && `${cancelled === 1 ? 'One payment was' : `${cancelled} payments were`} cancelled.`,
    refused + cancelled > 0 && 'You are charged only for what was paid.',
  ]
    .filter(Boolean)
    .join(' ');
  if (paid > 0)
    return { title: text ? 'We have paid only some of your suppliers' : 'We have paid your suppliers', text };
  return { title: refused > 0 ? 'Your payment did not go through' : 'Your request for payment was cancelled', text };
}
