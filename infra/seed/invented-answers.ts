import type { AnyValues, Fields, TextField } from '#shared/lib/forms/definition.ts';
import type { FieldKind } from '#shared/lib/forms/kinds.ts';
import { isAsked, linesIn, textIn, withDefaults } from '#shared/lib/forms/values.ts';

/** The person who fills a form in. */
export interface Respondent {
  name: string;
  today: string;
  /** Gives the path of a new file. */
  upload: (title: string) => Promise<string>;
}

const samples: Partial<Record<FieldKind, string>> = {
  yesNo: 'Yes',
  count: '1',
  days: '1',
  percent: '10',
  money: '1000.00',
  email: 'someone@demo.example',
  cell: '0820000000',
  idNumber: '8001015009087',
  companyNumber: '2018/000000/07',
  incomeTaxNumber: '9000000001',
  vatNumber: '4000000002',
  cidbGradings: '2GB',
  postalCode: '2001',
  bank: 'FNB',
  branchCode: '250655',
  accountNumber: '62000000000',
};

function answerTo(
  { kind, label, options = {} }: TextField,
  { name, today, upload }: Respondent,
): string | Promise<string> {
  if (kind === 'file') return upload(label);
  if (kind === 'signature') return name;
  if (kind === 'date') return today;
  return Object.keys(options)[0] ?? samples[kind] ?? 'Invented for the demo.';
}

/** These values, with an invented answer to each required question that has none. A choice gets its first option. */
export async function withInventedAnswers(
  fields: Fields,
  values: AnyValues,
  respondent: Respondent,
): Promise<AnyValues> {
  const filled: Record<string, AnyValues[string]> = { ...values };
  for (const [name, field] of Object.entries(fields)) {
    if (!isAsked(field, filled)) continue;
    if (field.kind === 'list') {
      const given = linesIn(filled[name]);
      const lines = given.length === 0 && field.required ? [withDefaults(field.fields)] : given;
      filled[name] = await Promise.all(lines.map((line) => withInventedAnswers(field.fields, line, respondent)));
    } else if (field.required && textIn(filled[name]) === '') filled[name] = await answerTo(field, respondent);
  }
  return filled;
}
