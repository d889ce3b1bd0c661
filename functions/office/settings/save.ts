import { notifyFundManagers } from '#functions/office/people/report-change.ts';
import { type Call, ifMatchDiffers } from '#functions/platform/context.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { ABSENT, getItem, putItem } from '#functions/platform/table.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { revisionKey, settingsIn, settingsKey } from '#functions/store/settings.ts';
import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { differences } from '#shared/office/settings/differences.ts';
import { editedSettings, type SettingsEdit } from '#shared/office/settings/edit.ts';
import { fundLabels } from '#shared/office/settings/labels.ts';
import type { SettingsChange } from '#shared/office/settings/routes.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { logoFault } from './logo.ts';

/** A revision includes the description of its own change, so one write commits both. */
export type StoredSettings = Settings & { change?: SettingsChange };

/** Fund managers are told when one of these changes. */
const controls: readonly string[] = ['prices', 'prime', 'creditAct', 'quorum', 'shortTrack', 'staffMfa'];
const accountLabels = [fundLabels.bankName, fundLabels.branchCode, fundLabels.accountNumber];

export const settingsEtag = ({ revision }: Settings): string => `"settings-${revision}"`;

async function report(call: Call, { revision, by, differences: all }: SettingsChange): Promise<void> {
  const labels = new Intl.ListFormat('en-ZA').format(all.slice(0, 5).map(({ label }) => label));
  const what = `saved revision ${revision} of the settings: ${labels}${all.length > 5 ? ', among others' : ''}`;
  await logAccess(call, { kind: 'settings', what });

  const lines = all
    .filter(({ section }) => controls.includes(section))
    .map(({ label, from, to }) => `${label}: ${to || 'removed'}${from && ` (was ${from})`}.`);
  // No account number goes into a mail.
  if (all.some(({ label }) => accountLabels.includes(label))) lines.push("The fund's bank account is a different one.");
  if (lines.length === 0) return;
  await notifyFundManagers(call.context, `settings-${revision}`, {
    subject: "The fund's settings have changed",
    paragraphs: [`${by.name} has changed the settings.`, ...lines],
    path: '/desk/settings/history',
  });
}

export async function saveSettings(call: Call, edit: SettingsEdit): Promise<Settings> {
  const { context } = call;
  const fault = logoFault(edit.brand?.logo ?? '');
  if (fault) throw invalid('brand.logo', fault);

  const saved = await untilWon(async (): Promise<StoredSettings | typeof LOST> => {
    const item = await getItem<StoredSettings>(settingsKey);
    const before = settingsIn(item);
    // A write can succeed and still report that its condition failed.
    if (item?.attributes.commandId === call.commandId) return { ...before, change: item.data.change };
    if (ifMatchDiffers(call, settingsEtag(before))) {
      throw new Refusal('changed_since_read', 'Someone has changed the settings since you opened them. Look again.');
    }
    const after = editedSettings(before, edit);
    if (!after) return before;
    const { revision } = after;
    const by = { id: context.actor.id, name: context.actor.name };
    const change = {
      revision,
      by,
      at: context.now,
      reason: edit.reason ?? '',
      differences: differences(before, after),
    };
    await putItem(revisionKey(before.revision), item?.data ?? before, {}, ABSENT);
    const stored = { ...after, change };
    const when = item ? { revision: before.revision } : ABSENT;
    return (await putItem(settingsKey, stored, { revision, commandId: call.commandId }, when)) ? stored : LOST;
  });
  if (saved.change) await report(call, saved.change);
  return saved;
}
