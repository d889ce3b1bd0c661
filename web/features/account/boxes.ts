import { useState } from 'react';
import { entriesOf, mapValues } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { readEmail } from '#shared/lib/values/identifiers.ts';
import type { ValueProps } from '#web/ui/form/Field.tsx';

/** Says what is wrong with what was typed, if anything is. */
type Rule = (typed: string) => string | undefined;

export const emailRule: Rule = (typed) => {
  const reading = readEmail(typed);
  return reading.ok ? undefined : reading.message;
};

export const codeRule: Rule = (typed) =>
  /^\d{6}$/.test(typed.replace(/\s/g, '')) ? undefined : 'Enter the 6 digits from the email.';

export const emailInput = { type: 'email', autoComplete: 'username', spellCheck: false } as const;
export const codeInput = { inputMode: 'numeric', autoComplete: 'one-time-code' } as const;

interface Boxes<Name extends string> {
  values: Record<Name, string>;
  faults: readonly Fault[];
  showFaults: (faults: readonly Fault[]) => void;
  check: () => boolean;
  /** What a control needs, apart from its label. */
  box: (name: Name) => Omit<ValueProps, 'label'>;
}

/** A small form of passwords and codes, which are not fields of any record. `SubmitForm` takes it. */
export function useBoxes<Name extends string>(
  rules: Record<Name, Rule>,
  initial: Partial<Record<NoInfer<Name>, string>> = {},
): Boxes<Name> {
  const [values, setValues] = useState(() => mapValues(rules, (_rule, name) => initial[name] ?? ''));
  const [faults, showFaults] = useState<readonly Fault[]>([]);
  return {
    ...{ values, faults, showFaults },
    check: () => {
      const found = entriesOf<Name, Rule>(rules).flatMap(([field, rule]) => {
        const message = rule(values[field]);
        return message ? [{ field, message }] : [];
      });
      showFaults(found);
      return found.length === 0;
    },
    box: (name) => ({
      name,
      value: values[name],
      error: faults.find(({ field }) => field === name)?.message,
      onChange: (value) => setValues((held) => ({ ...held, [name]: value })),
    }),
  };
}
