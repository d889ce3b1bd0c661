import type { Records } from '#shared/engine/records.ts';
import { formatMoney, toCents, typedCents } from '#shared/lib/values/money.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Project } from '#shared/project/model.ts';
import type { Timer } from '#shared/project/rule-types.ts';
import { stages } from '#shared/project/stages.ts';

/** The stages that this project would skip under today's settings, and why. */
export function shortTrackFor({ records }: Project, { shortTrack }: Settings): Records['shortTrack'] {
  const { isOn, upToAmount, forRepeatApplicants, skips } = shortTrack;
  if (!isOn || skips.length === 0) return { skips: [], why: '' };
  if (typedCents(records.application.fundingAmount) <= toCents(upToAmount)) {
    return { skips, why: `The request is for ${formatMoney(upToAmount)} or less.` };
  }
  const isRepeat = forRepeatApplicants && records.matches.isRepeatApplicant;
  return isRepeat ? { skips, why: 'The applicant has repaid an earlier project.' } : { skips: [], why: '' };
}

/**
 * Whether the workflow skips the stage that event `seq` led to. A stage that someone sent the project back to is never
 * skipped, because they want it done.
 */
export function isPassedOver({ records }: Project, stage: keyof typeof stages, seq: number): boolean {
  const wasSentBack = records.reasons.given.some((given) => given.seq === seq && given.action === 'sendBack');
  return records.shortTrack.skips.includes(stage) && !wasSentBack;
}

export function shortTrackTimers(project: Project): Timer[] {
  const { stage, stageEntry } = project.head;
  if (!isPassedOver(project, stage, stageEntry.seq)) return [];
  const change = { action: 'passOver', to: stages[stage].next, reason: project.records.shortTrack.why };
  // The timer is dated in the past so that it is due at once. Otherwise a Lambda whose clock is a little behind would
  // leave it for the sweep.
  return [{ key: `passOver:${stageEntry.seq}`, at: project.head.createdAt, change: () => change }];
}
