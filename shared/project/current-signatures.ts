import type { Project } from './model.ts';
import type { Signature } from './records.ts';

type Signatures = Record<string, Signature>;

/** The signatures that no send-back has removed, by field. They are stored as `standing`, so that name stays. */
export function currentSignatures({ signatures }: Project['records']): Signatures {
  return signatures.standing;
}

export function signaturesRecord(current: Signatures): Project['records']['signatures'] {
  return { standing: current };
}
