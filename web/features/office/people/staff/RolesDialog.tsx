import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Fields } from '#shared/lib/forms/definition.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { recordOf } from '#shared/lib/objects.ts';
import { invalid } from '#shared/lib/refusal.ts';
import { type Role, roleLabels, staffRoles } from '#shared/lib/roles.ts';
import { cleanValue } from '#shared/lib/values/clean.ts';
import type { UserView } from '#shared/office/people/user.ts';
import { api } from '#web/data/api.ts';
import { useApiChange } from '#web/data/queries.ts';
import { Ticks, ticked } from '#web/features/office/settings/Ticks.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox } from '#web/ui/form/Choices.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Callout } from '#web/ui/Status.tsx';

const endOf = (role: Role): string => `roleEnds.${role}`;

const fields: Fields = {
  fullName: { kind: 'text', label: 'Full name', required: true },
  email: { kind: 'email', label: 'Email address', required: true, hint: 'We mail them a temporary password.' },
  roles: { kind: 'text', label: 'Roles' },
  reason: { kind: 'text', label: 'Reason for the change' },
  ...Object.fromEntries(
    staffRoles.map((role) => [endOf(role), { kind: 'date', label: `Last day as ${roleLabels[role].toLowerCase()}` }]),
  ),
};

/** Refuses an existing colleague, because the route would silently replace their roles. Returns an applicant. */
async function applicantWith(email: string): Promise<UserView | undefined> {
  const [known] = await api('GET /people', { query: { email } });
  if (!known) return undefined;
  const isApplicant = known.userType.every((role) => !role || role === 'applicant');
  if (isApplicant && !known.closedAt) return known;
  throw invalid('email', `${known.fullName} has this address already. Change their roles on their page.`);
}

/** Changes `user`'s roles, or invites someone new. */
export function RolesDialog({ user, onClose }: { user?: UserView; onClose: () => void }): ReactNode {
  const ends = Object.fromEntries(staffRoles.map((role) => [endOf(role), user?.roleEnds[role] ?? '']));
  const { fullName = '', email = '', userType = [] } = user ?? {};
  const form = useForm(fields, { fullName, email, roles: userType.join(), ...ends }, { about: user?.id, isEdit: true });
  const save = useApiChange('POST /users/updateuserrole');
  const [found, setFound] = useState<{ applicant: UserView; isMeant: boolean }>();
  const navigate = useNavigate();
  const typed = (name: string): string => textIn(form.values[name]);
  const roles = ticked(typed('roles'), staffRoles);
  const address = cleanValue(typed('email')).toLowerCase();
  const asked = found?.applicant.email === address ? found : undefined;

  const submit = async (): Promise<void> => {
    if (!user && roles.length === 0) throw invalid('roles', 'Choose at least one role.');
    const applicant = user || asked?.isMeant ? undefined : await applicantWith(address);
    if (applicant) {
      setFound({ applicant, isMeant: false });
      throw invalid(
        'email',
        `This is the address of ${applicant.fullName}, an applicant. Correct it, or tick the box.`,
      );
    }
    const covering = roles.filter((role) => typed(endOf(role)));
    const roleEnds = recordOf(covering, (role) => typed(endOf(role)));
    const { id } = await save.mutateAsync({
      body: { email: typed('email'), fullName: typed('fullName'), userType: roles, roleEnds, reason: typed('reason') },
    });
    onClose();
    if (!user) await navigate(`/desk/people/${id}`);
  };
  return (
    <Dialog title={user ? `Roles of ${user.fullName}` : 'Invite staff'} onClose={onClose}>
      <SubmitForm
        form={form}
        label={user ? 'Save the roles' : 'Send the invitation'}
        onSubmit={submit}
        onCancel={onClose}
      >
        {!user && <Controls form={form} only={['fullName', 'email']} />}
        {asked && (
          <Callout title={[asked.applicant.fullName, asked.applicant.companyName].filter(Boolean).join(', of ')}>
            <p>As staff they could read every other applicant's project, and the notes on it.</p>
            <Checkbox
              label="Yes, make this applicant a member of staff"
              isChecked={asked.isMeant}
              onChange={(isMeant) => setFound({ ...asked, isMeant })}
            />
          </Callout>
        )}
        <Ticks
          label="Roles"
          hint="A new finance officer, fund manager, committee member or chief executive waits for a second person. Give a role a last day to cover someone's leave."
          options={recordOf(staffRoles, (role) => roleLabels[role])}
          value={typed('roles')}
          onChange={(value) => form.set('roles', value)}
        />
        <Controls form={form} only={roles.map(endOf)} isDense />
        <Controls form={form} only={['reason']} />
      </SubmitForm>
    </Dialog>
  );
}
