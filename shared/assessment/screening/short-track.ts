import type { Records } from '#shared/engine/records.ts';
import { formatMoney, toCents, typedCents } from '#shared/lib/values/money.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Project } from '#shared/project/model.ts';
import type { PassingRule } from '#shared/project/rule-types.ts';

/** The stages that this project would skip under today's settings, and why. */
export function shortTrackFor({ records }: Project, { shortTrack }: Settings): Records['shortTrack'] {
  const { isOn, upToAmount, forRepeatApplicants, skips } = shortTrack;
  if (!isOn || records.product.pinned.plan !== 'standard' || skips.length === 0) return { skips: [], why: '' };
  if (typedCents(records.application.fundingAmount) <= toCents(upToAmount)) {
    return { skips, why: `The request is for ${formatMoney(upToAmount)} or less.` };
  }
  const isRepeat = forRepeatApplicants && records.matches.isRepeatApplicant;
  return isRepeat ? { skips, why: 'The applicant has repaid an earlier project.' } : { skips: [], why: '' };
}

export const shortTrackRule: PassingRule = {
  label: 'Short track',
  version: 1,
  passesOver: true,
  judge: ({ records }) => ({ facts: [], reason: records.shortTrack.why }),
};
