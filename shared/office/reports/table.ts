import * as z from 'zod';

/** One shape for every report, so that the page, the CSV and the Excel file can't disagree. */

const columnSchema = z.object({
  name: z.string(),
  heading: z.string(),
  /** `money` is text with two decimals, `date` is YYYY-MM-DD, and `number` is a JSON number. */
  kind: z.enum(['text', 'number', 'money', 'date']),
});

export const rowSchema = z.object({
  key: z.string(),
  /** The project that the row is about, if it is about one. */
  projectId: z.int().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
});

export const tableSchema = z.object({ title: z.string(), columns: z.array(columnSchema), rows: z.array(rowSchema) });

export type ReportColumn = z.output<typeof columnSchema>;
export type ReportRow = z.output<typeof rowSchema>;
export type ReportTable = z.output<typeof tableSchema>;

/** Columns in order, each a heading, or a heading and a kind. */
export function columnsOf(
  specs: Readonly<Record<string, string | readonly [string, ReportColumn['kind']]>>,
): ReportColumn[] {
  return Object.entries(specs).map(([name, spec]) => {
    const [heading, kind] = typeof spec === 'string' ? [spec, 'text' as const] : spec;
    return { name, heading, kind };
  });
}
