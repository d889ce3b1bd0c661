import type { Fault } from '#shared/lib/refusal.ts';
import { formatMoney, toCents } from '#shared/lib/values/money.ts';

/** What finance is asked before money is credited, in the form that the API and the screens share. */

/** Money that is already counted, and that a new receipt or line may repeat. */
export interface Question {
  key: string;
  message: string;
}

/** A person's word that this is another payment. */
export interface Answers {
  /** The keys of the questions that they answered. */
  separateFrom: readonly string[];
  /** Answers every question, seen or not. */
  isSeparate: boolean;
}

const FIELD = 'separateFrom.';

export function receiptKey(projectId: number, receiptId: string): string {
  return `${projectId}/${receiptId}`;
}

export function faultOf({ key, message }: Question): Fault {
  return { field: FIELD + key, message };
}

export function questionsIn(faults: readonly Fault[]): Question[] {
  return faults.flatMap(({ field, message }) =>
    field.startsWith(FIELD) ? [{ key: field.slice(FIELD.length), message }] : [],
  );
}

/**
 * Why an amount looks like a slip of the finger. A buyer often pays far more than the debt, but then it is the rest of
 * the order. Only the screen asks this, because a bank line must confirm any surplus before it is paid.
 */
export function doubtAbout(
  amount: string,
  { owed, writtenOff, received }: { owed: string; writtenOff: string; received: string },
  orderValue: string,
): string | undefined {
  const debt = toCents(owed) + toCents(writtenOff);
  const cents = toCents(amount);
  if (cents <= 2 * debt || cents + toCents(received) === toCents(orderValue)) return undefined;
  const order = `The order is worth ${formatMoney(orderValue)}, of which ${formatMoney(received)} has been received.`;
  return `${formatMoney(amount)} is far above the ${formatMoney(owed)} that is owed. ${order}`;
}
