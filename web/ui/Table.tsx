import type { Key, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Table.module.css';

export interface Column<Entry> {
  heading: string;
  cell: (entry: Entry) => ReactNode;
  /** Aligned right, in tabular digits. */
  isFigure?: boolean;
}

interface Props<Entry> {
  /** What the table lists, for a screen reader. */
  label: string;
  columns: readonly Column<Entry>[];
  rows: readonly Entry[];
  keyOf: (entry: Entry, index: number) => Key;
  /** Too wide for a phone, as any table of over three columns is. */
  isWide?: boolean;
}

/** Where it has little room, each row becomes a card of labelled lines. */
export function Table<Entry>({ label, columns, rows, keyOf, isWide = columns.length > 3 }: Props<Entry>): ReactNode {
  return (
    <div className={classes(styles.frame, isWide && styles.wide)}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ heading, isFigure }) => (
              <th key={heading} scope="col" className={classes(isFigure && styles.figure)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((entry, index) => (
            <tr key={keyOf(entry, index)}>
              {columns.map(({ heading, cell, isFigure }) => (
                <td key={heading} data-heading={heading} className={classes(isFigure && styles.figure)}>
                  <div>{cell(entry)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
