import { expect, test } from 'vitest';
import { withInventedAnswers } from '#infra/seed/invented-answers.ts';
import { formKinds, formOf } from '#shared/engine/definitions.ts';
import { answered } from '#shared/lib/forms/definition.ts';
import { fieldKinds } from '#shared/lib/forms/kinds.ts';
import { faultsOf } from '#shared/lib/forms/values.ts';

const today = '2027-03-01';
const respondent = { name: 'A Reviewer', today, upload: async (title) => `files/${title}.pdf` };
const faultsLeft = async (fields) => faultsOf(fields, await withInventedAnswers(fields, {}, respondent), today);

test('every kind of field gets an answer that it accepts', async () => {
  const fieldOf = (kind) => ({
    kind,
    label: kind,
    required: true,
    options: kind === 'choice' ? { a: 'A' } : undefined,
  });
  expect(await faultsLeft(Object.fromEntries(Object.keys(fieldKinds).map((kind) => [kind, fieldOf(kind)])))).toEqual(
    [],
  );
});

test('every form can be completed', async () => {
  for (const kind of formKinds) expect(await faultsLeft(formOf(kind).fields), kind).toEqual([]);
});

test('given answers stay, and only what is required and asked is invented', async () => {
  const fields = {
    isSound: { kind: 'yesNo', label: 'Sound?', required: true },
    why: { kind: 'text', label: 'Why', required: true, when: answered('isSound', 'Yes') },
    opinion: { kind: 'file', label: 'Opinion', required: true, when: answered('isSound', 'No') },
    note: { kind: 'text', label: 'Note' },
  };
  expect(await withInventedAnswers(fields, { isSound: 'No' }, respondent)).toEqual({
    isSound: 'No',
    opinion: 'files/Opinion.pdf',
  });
});
