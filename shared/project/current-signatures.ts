import type { Project, Writes } from './model.ts';
import type { Signature } from './records.ts';

type Signatures = Record<string, Signature>;

/** The signatures that no send-back has removed, by field. They are stored as `standing`, so that name stays. */
export function currentSignatures({ signatures }: Project['records']): Signatures {
  return signatures.standing;
}

export function signaturesRecord(current: Signatures): Project['records']['signatures'] {
  return { standing: current };
}

export function withSignatures({ records }: Project, added: Signatures): Writes {
  return { signatures: signaturesRecord({ ...currentSignatures(records), ...added }) };
}

export function withoutSignatures({ records }: Project, ...fields: readonly string[]): Writes {
  const all = Object.entries(currentSignatures(records));
  const kept = all.filter(([field]) => !fields.includes(field));
  return kept.length < all.length ? { signatures: signaturesRecord(Object.fromEntries(kept)) } : {};
}
