/** What is wrong with one field, or what is still needed there, in words for the person who must fix it. */
export interface Fault {
  field: string;
  message: string;
}

/** Client programs match on these codes, so a code's meaning must never change. */
export type RefusalCode =
  | 'unreadable'
  | 'not_signed_in'
  | 'wrong_credentials'
  | 'code_required'
  | 'not_allowed'
  | 'account_blocked'
  | 'email_unconfirmed'
  | 'password_change_required'
  | 'mfa_required'
  | 'xsrf_mismatch'
  | 'protected_field'
  | 'needs_another_person'
  | 'not_found'
  | 'wrong_stage'
  | 'conflict'
  | 'already_exists'
  | 'in_progress'
  | 'changed_since_read'
  | 'too_large'
  | 'invalid'
  | 'needs_unmet'
  | 'unacceptable_file'
  | 'idempotency_key_reused'
  | 'too_often';

/** An expected error. Its message is shown to the caller, so it should say what to do next. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly faults: readonly Fault[] = [],
  ) {
    super(message);
  }
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal('invalid', message, [{ field, message }]);
}

/** Throws one refusal that lists every fault, if there are any. */
export function refuseFaults(code: RefusalCode, faults: readonly Fault[]): void {
  const [first] = faults;
  if (!first) return;
  const others = faults.length > 1 ? ` There are ${faults.length} things to put right in all.` : '';
  throw new Refusal(code, `${first.message}${others}`, faults);
}
