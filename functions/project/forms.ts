import type { Call } from '#functions/platform/context.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { writeDraft } from '#functions/store/projects/drafts.ts';
import { assertFormFiles } from '#functions/store/projects/form-files.ts';
import { openStored } from '#functions/store/projects/load.ts';
import { assertFits } from '#functions/store/projects/versions.ts';
import { missingWith } from '#shared/engine/advance.ts';
import { assertMayMake, decide } from '#shared/engine/decide.ts';
import { assertMayEdit, editedForm } from '#shared/engine/open-forms.ts';
import type { FormKind } from '#shared/engine/records.ts';
import { assertAsSeen } from '#shared/engine/seen.ts';
import { isSame } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Project } from '#shared/project/model.ts';
import { assertStageAsSeen } from './moves.ts';

export interface Edit {
  kind: FormKind;
  input: Readonly<Record<string, unknown>>;
  /** `replace` empties the fields that are not given. */
  mode?: 'merge' | 'replace';
}

/** Stores the fields given in the form's draft, complete or not. */
export function saveForm(call: Call, id: number, { kind, input, mode }: Edit): Promise<Project> {
  const { context } = call;
  let attempted: unknown;
  return untilWon(async () => {
    const stored = await openStored(context, id);
    const { project } = stored;
    // The SDK retries a write that timed out. If the first try succeeded, the retry fails its condition, so check
    // whether our values are already stored.
    if (attempted && isSame(project.drafts[kind]?.values, attempted)) return project;
    assertMayEdit(project, context, kind);
    assertAsSeen(project, call.ifMatch, [kind]);
    const values = editedForm(project, context, kind, input, mode);
    if (!values) return project;
    assertFits(kind, values);
    await assertFormFiles(project, context, kind, values);
    attempted = values;
    const draft = await writeDraft(stored, kind, values);
    return draft ? { ...project, drafts: { ...project.drafts, [kind]: draft } } : LOST;
  });
}

export interface Submission {
  project: Project;
  /** Empty if the project advanced. */
  missing: Fault[];
}

/** Advances with these edits if the stage's needs are then met, and otherwise saves them. */
export async function submitForm(call: Call, id: number, edit: Edit): Promise<Submission> {
  const { context } = call;
  const { kind, input, mode } = edit;
  let missing: Fault[] = [];
  const advanced = await changeProject(call, id, (project) => {
    const open = assertMayEdit(project, context, kind);
    assertMayMake(project, context, 'advance', open);
    assertStageAsSeen(project, call, open);
    const values = editedForm(project, context, kind, input, mode);
    const edited = values ? { ...project, drafts: { ...project.drafts, [kind]: { values, revision: 0 } } } : project;
    missing = missingWith(edited, context, input, open);
    return missing.length > 0 ? undefined : decide(edited, context, { action: 'advance', input, task: open.task });
  });
  return { project: missing.length > 0 ? await saveForm(call, id, edit) : advanced, missing };
}
