import { createContext, use } from 'react';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import { doubtOn } from '#shared/lib/forms/values.ts';
import { dateAt } from '#shared/lib/values/dates.ts';

/** The day that the open project began. Outside a project there is none. */
export const Since = createContext<string | undefined>(undefined);

/** Gives the doubt about each of a form's answers, for its control or its read-only view. */
export function useDoubts({
  fields,
  values,
}: {
  fields: Fields;
  values: AnyValues;
}): (name: string) => string | undefined {
  const days = { today: dateAt(new Date().toISOString()), since: use(Since) };
  return (name) => doubtOn(fields, name, values, days);
}
