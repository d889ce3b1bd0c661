import type { Call } from '#functions/platform/context.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { formKinds, formOf } from '#shared/engine/definitions.ts';
import type { Fields } from '#shared/lib/forms/definition.ts';
import { withDefaults, withoutSpecial } from '#shared/lib/forms/values.ts';
import { isSame } from '#shared/lib/objects.ts';
import { mayRead } from '#shared/project/access.ts';
import type { Project } from '#shared/project/model.ts';

function hasSpecialField(fields: Fields): boolean {
  return Object.values(fields).some((field) => (field.kind === 'list' ? hasSpecialField(field.fields) : field.special));
}

const specialForms = formKinds.filter((kind) => hasSpecialField(formOf(kind).fields));

function holdsSpecialAnswer({ records, drafts }: Project): boolean {
  return specialForms.some((kind) => {
    const { fields } = formOf(kind);
    const values = drafts[kind]?.values ?? records[kind];
    return !isSame(withDefaults(fields, values), withoutSpecial(fields, values));
  });
}

/**
 * Call this for a reply that holds a project's forms. It logs only when a member of staff is shown special personal
 * information.
 */
export async function logSpecialRead(call: Call, project: Project): Promise<void> {
  const { head } = project;
  if (!mayRead(head, call.context.actor, 'checks') || !holdsSpecialAnswer(project)) return;
  const what = 'opened an application that holds special information';
  await logAccess(call, { kind: 'specialRead', what, projectId: head.id, userId: head.userId });
}
