import { type HashedFields, listedFields } from '#shared/lib/hashed-fields.ts';
import { type Role, roleLabels } from '#shared/lib/roles.ts';
import type { Payment, Payout, SignatureField } from '#shared/money/drawdowns/records.ts';
import { type InstructionField, instructionFields, isSurplus } from '#shared/money/drawdowns/state.ts';
import type { Context, Project } from '#shared/project/model.ts';

export const instructionSigners: Readonly<Record<InstructionField, Role>> = {
  pfaSignature: 'financeOfficer',
  fmrSignature: 'fundManager',
  ceSignature: 'chiefExecutive',
};

/** Stored signatures cover a hash of these fields, so this list must never change. */
const signedFields: HashedFields = {
  plain: ['id', 'payeeName', 'amount'],
  nested: { account: { plain: ['bankName', 'branchCode', 'accountHolder', 'accountNumber', 'accountType'] } },
};

/** What every signature on these payments binds: who is paid how much, into which account. */
export function termsOf({ head }: Project, payments: readonly Payment[]): unknown {
  return { projectId: head.id, payments: listedFields(payments, signedFields) };
}

/**
 * The name of a signature in the `signatures` record. A surplus has its own names, because it can be paid while a
 * drawdown is open.
 */
export function signatureName(payout: Payout, field: SignatureField): string {
  return isSurplus(payout) ? `surplus.${field}` : field;
}

export function nextSignature(payout: Payout): InstructionField | undefined {
  return instructionFields.find((field) => !payout.signatures[field]);
}

export function signerIds(payout: Payout): number[] {
  return instructionFields.flatMap((field) => payout.signatures[field]?.by.id ?? []);
}

/** Why the actor must leave the next signature to someone else. */
export function signedAlready(payout: Payout, { actor }: Context): string | undefined {
  const next = nextSignature(payout);
  if (!next || !signerIds(payout).includes(actor.id)) return undefined;
  const role = roleLabels[instructionSigners[next]].toLowerCase();
  return `You have signed this payment already, and it needs three different people. It is waiting for another ${role}.`;
}

/** Whether three different people have signed exactly these amounts, payees and accounts. */
export function isFullySigned(project: Project, { hashOf }: Context, payout: Payout): boolean {
  const hash = hashOf(termsOf(project, payout.payments));
  const isBound = instructionFields.every((field) => payout.signatures[field]?.hash === hash);
  return isBound && new Set(signerIds(payout)).size === instructionFields.length;
}
