import { describe, expect, test } from 'vitest';
import { addWorkingHours, nextWorkingInstant, workingHoursBetween } from '#shared/lib/values/working-hours.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { promisesOf } from '#shared/products/longest-chain.ts';
import { shippedPlans } from '#shared/products/shipped-plans.ts';
import { Desk, people } from './payments/desk.ts';

describe('working hours', () => {
  const at = (local) => new Date(`${local}:00+02:00`).toISOString();

  test.each([
    ['within a day', '2027-02-01T09:30', 4, '2027-02-01T13:30'],
    ['to the close of the day', '2027-02-01T13:00', 4, '2027-02-01T17:00'],
    ['overnight', '2027-02-01T16:00', 2, '2027-02-02T09:00'],
    ['from before opening', '2027-02-01T05:00', 2, '2027-02-01T10:00'],
    ['over Easter', '2027-03-25T16:30', 1, '2027-03-30T08:30'],
  ])('are added and counted %s', (_name, start, hours, end) => {
    expect(addWorkingHours(at(start), hours, defaultSettings)).toBe(at(end));
    expect(workingHoursBetween(at(start), at(end), defaultSettings)).toBe(hours);
  });

  test('the close of Friday is followed by the opening of Monday', () => {
    expect(nextWorkingInstant(at('2027-02-05T17:00'), defaultSettings)).toBe(at('2027-02-08T08:00'));
  });
});

describe('the plans that ship', () => {
  test.each([
    ['standard', 49 * 9, 65 * 9],
    ['express', 8, 16],
    ['sideBySide', 12 * 9, 12 * 9 + 8],
  ])('%s promises an offer in %i working hours, and a released payment in %i', (name, toOffer, toPayment) => {
    const { offer, payment } = promisesOf(shippedPlans[name], defaultSettings);
    expect([offer.hours, payment.hours]).toEqual([toOffer, toPayment]);
  });

  test.each(Object.entries(shippedPlans))('%s lists each task once, after all that it waits for', (_name, plan) => {
    const keys = plan.map(({ task }) => task);
    expect(new Set(keys).size).toBe(keys.length);
    const misplaced = plan.filter(({ after }, index) => after.some((task) => !keys.slice(0, index).includes(task)));
    expect(misplaced).toEqual([]);
  });
});

test('a loan stays where it is when a release adds a review behind it', () => {
  const desk = new Desk().request('1000.00');
  const { ERC: _added, ...finished } = desk.project.head.finished;
  desk.project = { ...desk.project, head: { ...desk.project.head, finished } };
  desk.act(people.fundManager, 'advance');
  expect(desk.stage).toBe('AWAITINGDRAWDOWNCREATION');
  expect(desk.project.head.finished.ERC.isSkipped).toBe(true);
});
