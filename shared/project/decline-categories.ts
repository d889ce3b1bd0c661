import { isKeyOf } from '#shared/lib/objects.ts';

/** What a decline is counted under. The words that the applicant reads are free text, which can't be counted. */
export const declineCategories = {
  eligibility: 'Not eligible for the fund',
  documents: 'Documents missing or out of date',
  checks: 'Identity, credit or fraud checks',
  order: 'The order or its buyer is in doubt',
  capacity: 'Cannot deliver the work',
  margin: 'Too little profit to repay',
  risk: 'Risk too high',
  committee: 'The committee voted against',
  other: 'Another reason',
} as const;

export type DeclineCategory = keyof typeof declineCategories;

export function declineCategoryOf(code = ''): DeclineCategory {
  return isKeyOf(declineCategories, code) ? code : 'other';
}
