import type { ReactNode } from 'react';
import { formatDate, readDate } from '#shared/lib/values/dates.ts';
import { TextField, type ValueProps } from './Field.tsx';

/** The browser orders day and month as the device does, so the date is repeated in words that can't be misread. */
export function DateField({ value, ...field }: ValueProps): ReactNode {
  // The browser's control takes ISO only, and an API client may have saved the date day first.
  const reading = readDate(value);
  return (
    <TextField
      {...field}
      value={reading.ok ? reading.value : value}
      isShort
      input={{ type: 'date', max: '2199-12-31' }}
      suffix={reading.ok ? formatDate(reading.value).replace(/(?<=\p{L}{3})\p{L}+/u, '') : undefined}
    />
  );
}
