import { setRoles } from '#functions/office/people/administration.ts';
import { contextFor } from '#functions/platform/context.ts';
import { loadSettings } from '#functions/store/settings.ts';
import { findUserByEmail } from '#functions/store/users.ts';
import { parseOrRefuse } from '#shared/lib/api/parse.ts';
import { typedEmail } from '#shared/lib/api/scalars.ts';
import { theWorkflow } from '#shared/lib/roles.ts';

export interface CreateAdmin {
  email: string;
  /** For a new address. Without one, Cognito makes one up and mails it. */
  temporaryPassword?: string;
  now: string;
}

/** `spfund create-admin`. No route leads here: only someone who may invoke Lambdas in the account can run it. */
export async function handler(event: CreateAdmin): Promise<{ id: number; invited: boolean }> {
  const email = parseOrRefuse(typedEmail, event.email);
  const existing = await findUserByEmail(email);
  const others = existing?.roles.filter((role) => role !== 'applicant' && role !== 'administrator') ?? [];
  const { administrator: _lifted, ...roleEnds } = existing?.roleEnds ?? {};
  const { id, sub } = await setRoles(
    { email, password: event.temporaryPassword, roles: [...others, 'administrator'], roleEnds },
    contextFor(theWorkflow, event.now, await loadSettings()),
  );
  return { id, invited: sub !== existing?.sub };
}
