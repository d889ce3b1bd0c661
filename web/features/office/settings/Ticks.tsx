import type { ReactNode } from 'react';
import { Checkbox } from '#web/ui/form/Choices.tsx';
import { FieldGroup, type FieldProps } from '#web/ui/form/Field.tsx';
import styles from './settings.module.css';

interface Props extends FieldProps {
  options: Readonly<Record<string, string>>;
  /** The names that are ticked, joined by commas, because a form's values are text. */
  value: string;
  onChange: (value: string) => void;
}

/** Those of `names` that are ticked in `value`, in the order that they were ticked. */
export function ticked<Name extends string>(value: string, names: readonly Name[]): Name[] {
  return value.split(',').flatMap((given) => names.filter((name) => name === given));
}

export function Ticks({ options, value, onChange, ...field }: Props): ReactNode {
  const chosen = value.split(',').filter(Boolean);
  return (
    <FieldGroup {...field}>
      <div className={styles.ticks} data-wide>
        {Object.entries(options).map(([name, label]) => (
          <Checkbox
            key={name}
            label={label}
            isChecked={chosen.includes(name)}
            onChange={(isChecked) =>
              onChange((isChecked ? [...chosen, name] : chosen.filter((it) => it !== name)).join())
            }
          />
        ))}
      </div>
    </FieldGroup>
  );
}
