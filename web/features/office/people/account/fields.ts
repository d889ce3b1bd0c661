import { cleanValue } from '#shared/lib/values/clean.ts';
import { readEmail } from '#shared/lib/values/identifiers.ts';
import { passwordFault } from '#shared/lib/values/password.ts';
import type { RuledField } from '#web/ui/form/use-form.ts';

export function ruledField(label: string, rule: RuledField['rule']): RuledField {
  return { kind: 'text', label, rule };
}

export const emailField = ruledField('Email address', (typed) => {
  const reading = readEmail(typed);
  return reading.ok ? undefined : reading.message;
});

/** A code may be pasted from a mail, or typed in two halves. */
export function codeIn(typed: string): string {
  return cleanValue(typed).replaceAll(' ', '');
}

export const codeField = ruledField('Code', (typed) =>
  /^\d{6}$/.test(codeIn(typed)) ? undefined : 'Enter the 6 digits from the email.',
);

export const newPasswordField = ruledField('New password', passwordFault);

export const emailInput = { type: 'email', autoComplete: 'username', spellCheck: false } as const;
export const codeInput = { inputMode: 'numeric', autoComplete: 'one-time-code' } as const;
