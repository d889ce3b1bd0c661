import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '#shared/lib/refusal.ts';
import { fromCents } from '#shared/lib/values/money.ts';
import { instructionFields, paymentsOf, payoutHolding, totalOf } from '#shared/money/drawdowns/state.ts';
import { holdsMoney, undrawn } from '#shared/project/drawn.ts';
import { Desk, people } from './desk.ts';

const CAPITAL = 10_000_000;
const everyone = Object.values(people);
const recent = (desk, index) => desk.payments.at(-1 - (index % 3))?.id ?? 'none';

const byAnyone = (action, input) => (desk) => {
  for (const person of everyone) if (attempt(() => desk.act(person, action, input))) return;
};

const commands = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .array(fc.integer({ min: 1, max: CAPITAL / 2 }), { minLength: 1, maxLength: 3 })
      .map((cents) => (desk) => desk.request(...cents.map(fromCents)).verifyPayees()),
  },
  { weight: 14, arbitrary: fc.constant(byAnyone('advance')) },
  { weight: 3, arbitrary: fc.constant((desk) => desk.act(people.allRounder, 'advance')) },
  {
    weight: 3,
    arbitrary: fc.nat().map((index) => (desk) => desk.bankFile(desk.project.head.seq, [recent(desk, index)])),
  },
  { weight: 3, arbitrary: fc.constant((desk) => desk.bankFile(desk.project.head.seq)) },
  { weight: 8, arbitrary: fc.nat().map((index) => (desk) => desk.confirm(recent(desk, index))) },
  { weight: 2, arbitrary: fc.nat().map((index) => (desk) => desk.refuse(recent(desk, index))) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      ...['cancelDrawdown', 'cancelUnreleased', 'releaseByHand', 'sendBack'].map((action) => byAnyone(action)),
      byAnyone('sendBack', { to: 'AWAITINGREQUESTFORPAYMENT' }),
    ),
  },
);

const mayBecome = {
  pending: ['pending', 'released', 'cancelled'],
  released: ['released', 'paid', 'refused'],
  paid: ['paid'],
  refused: ['refused'],
  cancelled: ['cancelled'],
};

function attempt(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function checkStep(before, desk) {
  const { payments, project } = desk;
  for (const [index, { id, amount, account, state, release }] of before.entries()) {
    expect(payments[index]).toMatchObject({ id, amount, account, ...(release && { release }) });
    expect(mayBecome[state]).toContain(payments[index].state);
  }
  expect(undrawn(project)).toBeGreaterThanOrEqual(0);
  expect(undrawn(project) + totalOf(payments.filter(holdsMoney))).toBe(CAPITAL);
  expect(
    paymentsOf(project.records.drawdowns.all.slice(0, -1)).filter(({ state }) =>
      ['pending', 'released'].includes(state),
    ),
  ).toEqual([]);
  for (const payment of payments.filter(({ release }) => release)) {
    const { signatures } = payoutHolding(project, payment.id);
    expect(new Set(instructionFields.map((field) => signatures[field].by.id)).size).toBe(3);
  }
}

it('releases each payment once, with three signers and within the offer, whatever people do in whatever order', () => {
  const reached = new Set();
  const property = fc.property(fc.array(commands, { minLength: 40, maxLength: 90 }), (steps) => {
    const desk = new Desk();
    for (const step of steps) {
      const { project, payments } = desk;
      attempt(() => step(desk));
      if (desk.project !== project) checkStep(payments, desk);
    }
    for (const { state } of desk.payments) reached.add(state);
  });
  fc.assert(property, { seed: 6001, numRuns: 100 });
  expect([...reached].sort()).toEqual(Object.keys(mayBecome).sort());
});
