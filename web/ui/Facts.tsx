import type { ReactNode } from 'react';
import { formatMoney } from '#shared/lib/values/money.ts';
import styles from './Facts.module.css';

export type Fact = readonly [label: string, value: ReactNode];

/** Labelled values. A row with no value is left out. */
export function Facts({ rows }: { rows: readonly Fact[] }): ReactNode {
  const shown = rows.filter(([, value]) => value !== '' && value !== null && value !== undefined && value !== false);
  return (
    <dl className={styles.facts}>
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The few figures that a screen is about. */
export function Figures({ rows }: { rows: readonly Fact[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Takes the API's text, such as "1234.50". */
export function Money({ amount }: { amount: string }): ReactNode {
  return amount && <span className={styles.money}>{formatMoney(amount)}</span>;
}
