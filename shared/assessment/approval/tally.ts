import type { Motion, Vote } from './ballot.ts';

export interface Tally extends Record<Vote['choice'], number> {
  /** Recusals don't count to the quorum. */
  counted: number;
  /** A tie fails. */
  isCarried: boolean;
}

export const choiceLabels: Readonly<Record<Vote['choice'], string>> = {
  for: 'For',
  against: 'Against',
  recused: 'Recused',
};

export function tallyOf(votes: readonly Pick<Vote, 'choice'>[]): Tally {
  const count = (wanted: Vote['choice']): number => votes.filter(({ choice }) => choice === wanted).length;
  const [inFavour, against] = [count('for'), count('against')];
  return {
    for: inFavour,
    against,
    recused: count('recused'),
    counted: inFavour + against,
    isCarried: inFavour > against,
  };
}

export function paperKeyOf(motion: Pick<Motion, 'seq'>): string {
  return `committee.paper.${motion.seq}`;
}

export function describeLateness({ daysLate }: { daysLate: number }): string {
  return daysLate === 0 ? 'On time' : `${daysLate} days late`;
}
