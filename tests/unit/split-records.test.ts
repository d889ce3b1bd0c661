import { expect, test } from 'vitest';
import { assertFits, dataByHash } from '#functions/store/projects/versions.ts';
import { versionsIn } from '#shared/engine/versions.ts';
import { editsBetween, jsonBytes, withEdits } from '#shared/lib/edits.ts';
import { limits } from '#shared/lib/limits.ts';
import { isObject } from '#shared/lib/objects.ts';
import { decideCorrection, proposeReversal, proposeWriteOff } from '#shared/money/ledger/corrections.ts';
import { positionAt } from '#shared/money/ledger/position.ts';
import { addNote, editNote } from '#shared/office/work/notes.ts';
import { seededRandom } from '#tests/support/troubles.ts';
import { Desk, people } from './payments/desk.ts';

const { applicant, finance, fundManager } = people;
const write = (desk, text) => desk.apply(fundManager, (project, context) => addNote(project, context, text));
const bytesIn = (commits) => jsonBytes(commits.map(({ event, versions, project }) => [event, versions, project.head]));

/** Every version fits in an item, and together they give the record back. */
function expectStorable({ commits, project }, kind) {
  const versions = commits.flatMap((commit) => commit.versions).map(({ version }) => version);
  for (const version of versions) assertFits(version.kind, version.edits ?? version.data);
  const data = dataByHash(versionsIn(commits.map(({ event }) => event)), JSON.parse(JSON.stringify(versions)));
  expect(data.get(project.head.pointers[kind].hash)).toEqual(project.records[kind]);
}

test('edits turn any value into any other, and leave the first as it was', () => {
  const random = seededRandom(12);
  const below = (count) => Math.floor(random() * count);
  const invent = (depth) => {
    const entries = () => Array.from({ length: below(6) }, () => invent(depth - 1));
    if (depth === 0) return [null, below(3), 'ḓ'.repeat(below(3) * 200)][below(3)];
    return below(2)
      ? entries()
      : Object.fromEntries(entries().map((value) => [`${below(2) ? 'k' : ''}${below(6)}`, value]));
  };
  const vary = (value) => {
    if (below(10) === 0) return invent(below(3));
    if (Array.isArray(value))
      return value.flatMap((entry) => [[], [entry, invent(1)], [entry]][below(8)] ?? [vary(entry)]);
    if (!isObject(value)) return value;
    const kept = Object.entries(value).filter(() => below(8) > 0);
    return {
      ...Object.fromEntries(kept.map(([name, entry]) => [name, vary(entry)])),
      ...(below(4) ? {} : { more: 1 }),
    };
  };
  const ops = new Set();
  for (let round = 0; round < 400; round++) {
    const before = invent(3);
    const [after, text] = [vary(before), JSON.stringify(before)];
    const edits = JSON.parse(JSON.stringify(editsBetween(before, after)));
    expect(withEdits(before, edits)).toEqual(after);
    expect(JSON.stringify(before)).toBe(text);
    for (const { op } of edits) ops.add(op);
  }
  expect(ops).toEqual(new Set(['add', 'replace', 'remove']));
});

test('an entry that is taken out of a long list is one edit', () => {
  const list = Array.from({ length: 500 }, (_, id) => ({ id }));
  expect(editsBetween({ list }, { list: list.toSpliced(3, 1) })).toEqual([{ op: 'remove', path: ['list', 3] }]);
});

test('edits apply to stored data that lacks a default which was added since', () => {
  const stored = { old: ['x'.repeat(2000)] };
  const read = { ...stored, added: { list: [] } };
  const after = { ...read, added: { list: ['first'] } };
  expect(withEdits(stored, editsBetween(read, after))).toEqual(after);
});

test('the 300th note stores what the first did, and the head stays small', () => {
  const desk = new Desk();
  for (let count = 0; count < 300; count++) write(desk, `${count} `.padEnd(2000, 'n'));
  expect(bytesIn(desk.commits.slice(-1))).toBeLessThan(1.1 * bytesIn(desk.commits.slice(0, 1)));
  expect(desk.project.head.pointers.notes.split.runs).toHaveLength(2);

  const { id } = desk.project.records.notes.written[100];
  desk.apply(fundManager, (project, context) => editNote(project, context, id, 'Corrected.'));
  expect(desk.commits.at(-1).versions[0].version.edits.map(({ path }) => path.join('.'))).toEqual([
    'written.100.text',
    'written.100.editedAt',
  ]);
  expectStorable(desk, 'notes');
});

test('staff can still act after a borrower has cancelled 45 requests with long reasons', () => {
  const desk = new Desk();
  const reason = 'r'.repeat(limits.textLength);
  for (let count = 0; count < 45; count++) desk.request('1').act(applicant, 'cancelDrawdown', { reason });
  expect(jsonBytes(desk.project.records.reasons)).toBeGreaterThan(limits.recordBytes);

  desk.request('1').act(fundManager, 'sendBack', { reason }).act(fundManager, 'freezeDrawdowns', { reason });
  expect(desk.project.records.drawdowns.freeze).not.toBeNull();
  expect(desk.act(fundManager, 'decline', { reason }).stage).toBe('DECLINED');
  expectStorable(desk, 'reasons');
  expectStorable(desk, 'drawdowns');
});

test('staff can still write off and reverse on a loan that its borrower has filled in that way', () => {
  const desk = new Desk().draw('100');
  const reason = 'r'.repeat(limits.textLength);
  for (let count = 0; count < 45; count++) desk.request('1').act(applicant, 'cancelDrawdown', { reason });
  expect(jsonBytes(desk.project.records.reasons)).toBeGreaterThan(limits.recordBytes);
  const correct = (number, propose) => {
    desk.apply(finance, propose);
    desk.apply(fundManager, (project, context) =>
      decideCorrection(project, context, number, { isApproved: true, reason }),
    );
    return positionAt(desk.project, desk.context().today).owed;
  };

  expect(correct(1, (project, context) => proposeWriteOff(project, context, '40.00', reason))).toBe('60.00');
  expect(correct(2, (project, context) => proposeReversal(project, context, 'write-off-1', reason))).toBe('100.00');
  expect(correct(3, (project, context) => proposeReversal(project, context, '1-1', reason))).toBe('0.00');
  for (const kind of ['reasons', 'ledger', 'drawdowns']) expectStorable(desk, kind);
});

test('the 30th drawdown stores no more than 1.3 times what the second did', () => {
  const desk = new Desk();
  const costs = Array.from({ length: 30 }, () => {
    const first = desk.commits.length;
    return bytesIn(desk.draw('10', '20', '30').commits.slice(first));
  });
  expect(costs[29]).toBeLessThan(1.3 * costs[1]);
  expectStorable(desk, 'drawdowns');
});

test('a record that was not expected to grow is split once it outgrows an item', () => {
  const desk = new Desk();
  const sign =
    (name) =>
    ({ records }) => ({
      action: 'migrate',
      writes: {
        signatures: {
          standing: { ...records.signatures.standing, [name]: { mark: 'd'.repeat(limits.signatureLength) } },
        },
      },
    });
  for (const name of 'abcdefgh') desk.apply(applicant, sign(name));
  expect(desk.commits.map(({ event }) => event.parts?.join() ?? '')).toEqual([
    ...Array(6).fill(''),
    'signatures',
    'signatures',
  ]);
  expectStorable(desk, 'signatures');
});

test('whatever an erasure keeps is stored whole, because the earlier versions are then deleted', () => {
  const desk = write(write(write(new Desk(), 'a'.repeat(10_000)), 'b'.repeat(10_000)), 'c'.repeat(10_000));
  expect(desk.project.head.pointers.notes.split).toBeDefined();
  desk.apply(fundManager, ({ records: { notes } }, { now }) => ({
    action: 'erase',
    writes: { notes, erasure: { at: now } },
  }));
  expect(desk.project.head.pointers.notes.split).toBeUndefined();
});
