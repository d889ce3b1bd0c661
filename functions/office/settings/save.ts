import { commitOfficeChange } from '#functions/office/changes/commit.ts';
import { settledHead, waitingIn } from '#functions/office/changes/store.ts';
import { type Call, ifMatchDiffers } from '#functions/platform/context.ts';
import { loadSettings } from '#functions/store/settings.ts';
import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { approvalFor, changeOfSettings } from '#shared/office/settings/changes.ts';
import type { SettingsEdit } from '#shared/office/settings/edit.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { logoFault } from './logo.ts';

export const settingsEtag = ({ revision }: Settings): string => `"settings-${revision}"`;

/** Returns the settings that are now in force, and the approval that the rest of the edit waits for. */
export async function saveSettings(
  call: Call,
  edit: SettingsEdit,
): Promise<{ settings: Settings; approvalId: number | null }> {
  const fault = logoFault(edit.brand?.logo ?? '');
  if (fault) throw invalid('brand.logo', fault);
  await commitOfficeChange(call, (office) => {
    if (ifMatchDiffers(call, settingsEtag(office.settings))) {
      throw new Refusal('changed_since_read', 'Someone has changed the settings since you opened them. Look again.');
    }
    return changeOfSettings(edit, office, call.context);
  });
  const waiting = await waitingIn((await settledHead())?.data);
  const settings = await loadSettings();
  return { settings, approvalId: approvalFor(edit, { settings, waiting })?.seq ?? null };
}
