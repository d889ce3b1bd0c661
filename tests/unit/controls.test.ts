import { expect, test } from 'vitest';
import { contextFor } from '#functions/platform/context.ts';
import { inkPageNeeds } from '#shared/application/form/signed-afresh.ts';
import { flagsOf } from '#shared/assessment/screening/flags.ts';
import { blankRecords } from '#shared/engine/definitions.ts';
import { newProject } from '#shared/engine/evolve.ts';
import { takeBack } from '#shared/engine/reopen.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { wordingDifferences } from '#shared/office/templates/rewording.ts';

const at = (day: number) => `2027-01-0${day}T08:00:00.000Z`;
const context = contextFor(theWorkflow, at(9), defaultSettings);

function sentOnThe2nd(records: object) {
  const { head } = newProject({ id: 1, projectNumber: 'SPF-1', userId: 1 }, at(1));
  return {
    head: { ...head, submittedAt: at(2), finished: { DECLARATION: { by: 1 } } },
    records: { ...blankRecords, consents: { given: [{ at: at(2) }] }, ...records },
    drafts: {},
  };
}

test('sending an application back takes both witnesses’ signatures, and leaves their names', () => {
  const declaration = { witnessOneName: 'Ann', witnessOneSignature: 'Ann', witnessTwoSignature: 'Ben' };
  expect(takeBack(sentOnThe2nd({ declaration }), context, ['DECLARATION']).declaration).toEqual({
    witnessOneName: 'Ann',
    witnessOneSignature: '',
    witnessTwoSignature: '',
  });
});

test('an ink page counts once, even if it is uploaded again', () => {
  const page = (day: number, sha256: string) => ({ addedAt: at(day), files: [{ sha256 }] });
  const needs = (...versions) =>
    inkPageNeeds(sentOnThe2nd({ documents: { slots: { declarationForm: { versions } } } })).map(
      ({ message }) => message,
    );
  expect(needs()).toEqual([expect.stringContaining('Upload the declaration')]);
  expect(needs(page(1, 'a'))).toEqual([expect.stringContaining('signed before')]);
  expect(needs(page(1, 'a'), page(3, 'a'))).toEqual([expect.stringContaining('signed before')]);
  expect(needs(page(1, 'a'), page(3, 'b'))).toEqual([]);
});

test('the blank answers of an erased project raise no flag', () => {
  expect(flagsOf(sentOnThe2nd({}), context)).not.toEqual([]);
  expect(flagsOf(sentOnThe2nd({ erasure: { at: at(8) } }), context)).toEqual([]);
});

test.each([
  ['a\nb\nc', 'a\n\n b\nc\n', []],
  ['a\nb\nc', 'a\nx\ny\nc', [['Line 2', 'b', 'x\ny']]],
  ['a\nb\nc', 'a\nb', [['Line 3', 'c', '']]],
  [
    'a\nb',
    'b\na',
    [
      ['Line 1', 'a', ''],
      ['Line 2', '', 'a'],
    ],
  ],
])('rewording %j as %j shows every line that differs', (before, after, expected) => {
  expect(wordingDifferences(before, after).map(Object.values)).toEqual(expected);
});
