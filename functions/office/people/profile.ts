import { findFile } from '#functions/store/files/files.ts';
import { applyEdit } from '#shared/lib/forms/edit.ts';
import { faultsOf, filesIn, normalise, withDefaults } from '#shared/lib/forms/values.ts';
import { isKeyOf } from '#shared/lib/objects.ts';
import { invalid, refuseFaults } from '#shared/lib/refusal.ts';
import { profileFields } from '#shared/office/people/profile.ts';
import type { Profile, User } from '#shared/office/people/user.ts';

/** A profile has no draft, so it must be valid as it is saved. A new user has no files yet. */
export async function editedProfile(
  user: User | undefined,
  input: Readonly<Record<string, unknown>>,
  today: string,
): Promise<Profile> {
  const before = user?.profile ?? withDefaults(profileFields);
  const profile = normalise(profileFields, applyEdit(profileFields, before, input), today);
  refuseFaults('invalid', faultsOf(profileFields, profile, today));
  for (const { field, path } of filesIn(profileFields, profile)) {
    if (!isKeyOf(profile, field) || before[field] === path) continue;
    const file = user && (await findFile(path));
    if (!file || file.userId !== user?.id) {
      throw invalid(field, `${field} takes the path of a file that this user has uploaded, after signing in.`);
    }
    profile[field] = file.path;
  }
  return profile;
}
