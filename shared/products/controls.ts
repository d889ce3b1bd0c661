import type { Stage } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';

interface Control {
  label: string;
  /** Completes "This breaks the control that…". */
  promise: string;
  /** A task that covers one of these stages carries the control out. */
  stages: readonly Stage[];
}

/** What no product can switch off. */
export const controls = {
  identity: {
    label: 'Identity control',
    promise: "a compliance officer accepts the client's identity documents and checks",
    stages: ['AWAITINGFICA', 'COMPOFFICER'],
  },
  credit: {
    label: 'Credit control',
    promise: 'two or more people approve the credit, within their mandate',
    stages: ['AWAITINGCIC', 'CICRECOMENDATION'],
  },
  signing: {
    label: 'Signing control',
    promise: 'the client signs before anything is paid',
    stages: ['AWAITINGPROPOSALACCEPTANCE', 'SIGNCONTRACTS', 'COMPVERIFYCONTRACTS', 'SIGNCONDITIONSOFDISBURSEMENT'],
  },
  payment: {
    label: 'Payment control',
    promise: 'three different people sign each payment, to a verified account',
    stages: ['AWAITINGPAYMENTINSTRUCTION', 'REVIEWANDAPPROVEINSTRUCTION', 'INSTRUCTIONFINALAPPROVAL'],
  },
} as const satisfies Record<string, Control>;

export type ControlName = keyof typeof controls;

export const controlNames = ['identity', 'credit', 'signing', 'payment'] as const satisfies ControlName[];

export function controlOf(task: TaskKey): ControlName | undefined {
  const { covers } = taskOf(task);
  return controlNames.find((name) => controls[name].stages.some((stage) => covers.includes(stage)));
}
