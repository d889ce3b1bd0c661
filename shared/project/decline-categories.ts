import { isKeyOf } from '#shared/lib/objects.ts';

/** Reports count declines by category, because the reason that the applicant reads is free text. */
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
