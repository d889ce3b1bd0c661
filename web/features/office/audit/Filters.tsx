import { type FormEvent, type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Button } from '#web/ui/Button.tsx';
import { Select } from '#web/ui/form/Choices.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import styles from './audit.module.css';

export interface Filter {
  name: string;
  label: string;
  type?: 'date' | 'number';
  options?: Readonly<Record<string, string>>;
}

/** The filters that are set. They live in the address, so a colleague who is sent it sees the same list. */
export function useFilters(filters: readonly Filter[]): Record<string, string> {
  const [search] = useSearchParams();
  return Object.fromEntries(filters.map(({ name }) => [name, search.get(name) ?? '']).filter(([, value]) => value));
}

export function Filters({ filters }: { filters: readonly Filter[] }): ReactNode {
  const [, setSearch] = useSearchParams();
  const applied = useFilters(filters);
  const [typed, setTyped] = useState<Record<string, string>>();
  const values = typed ?? applied;
  const apply = (event: FormEvent): void => {
    event.preventDefault();
    setSearch(Object.entries(values).filter(([, value]) => value));
    setTyped(undefined);
  };
  return (
    <form className={styles.filters} onSubmit={apply}>
      {filters.map(({ name, label, type, options }) => {
        const field = {
          label,
          value: values[name] ?? '',
          onChange: (value: string) => setTyped({ ...values, [name]: value }),
        };
        return options ? (
          <Select key={name} {...field} options={options} blank="Any" />
        ) : (
          <TextField key={name} {...field} input={{ type }} />
        );
      })}
      <Button type="submit">Show</Button>
    </form>
  );
}
