import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { applyEdit } from '#shared/lib/forms/edit.ts';
import { normalise, textIn, withDefaults, withoutSpecial } from '#shared/lib/forms/values.ts';
import { isSame, recordOf } from '#shared/lib/objects.ts';
import { maySeeSpecial, ownedTask, ownsTask } from '#shared/project/access.ts';
import {
  type Context,
  type Listing,
  type OpenTask,
  type Project,
  type Writes,
  withWrites,
} from '#shared/project/model.ts';
import { formOf } from './definitions.ts';
import type { FormKind, Records } from './records.ts';
import { prefills, ruleAt } from './rulebook.ts';

type Input = Readonly<Record<string, unknown>>;

export function formsAt(task: Pick<OpenTask, 'task' | 'stage'>): readonly FormKind[] {
  return ruleAt(task).forms ?? [];
}

export function openForms({ openTasks }: Pick<Listing, 'openTasks'>): FormKind[] {
  return [...new Set(openTasks.flatMap(formsAt))];
}

export function tasksWithForm({ head }: Project, kind: FormKind): OpenTask[] {
  return head.openTasks.filter((task) => formsAt(task).includes(kind));
}

export function mayEdit(project: Project, { actor }: Context, kind: FormKind): boolean {
  return tasksWithForm(project, kind).some((task) => ownsTask(project.head, actor, task));
}

/** Returns the task that the form is open for. */
export function assertMayEdit(project: Project, { actor }: Context, kind: FormKind): OpenTask {
  return ownedTask(project.head, actor, tasksWithForm(project, kind));
}

/** What the editor of an open form sees: the draft if there is one, else the saved record, else prefilled answers. */
function openValues(project: Project, context: Context, kind: FormKind): AnyValues {
  const draft = project.drafts[kind];
  if (draft) return draft.values;
  if (project.head.pointers[kind]) return project.records[kind];
  return withDefaults(formOf(kind).fields, { ...prefills[kind]?.(project, context) });
}

/** A form as the actor may see it: whoever may edit it reads its draft, and everyone else the record. */
export function visibleForm<Kind extends FormKind>(project: Project, context: Context, kind: Kind): Records[Kind] {
  const values = mayEdit(project, context, kind) ? openValues(project, context, kind) : project.records[kind];
  const visible = maySeeSpecial(project.head, context.actor) ? values : withoutSpecial(formOf(kind).fields, values);
  return visible as Records[Kind];
}

/** An editor who can't see special answers sends them back empty, which must not erase them. */
function withoutSpecialAnswers(kind: FormKind, input: Input): Input {
  const { fields } = formOf(kind);
  const isBlind = ([name, value]: [string, unknown]): boolean => {
    const field = fields[name];
    return field?.kind !== 'list' && field?.special === true && !value;
  };
  return Object.fromEntries(Object.entries(input).filter((entry) => !isBlind(entry)));
}

/** An open form after the edits in `input`, or nothing if they change nothing. */
export function editedForm(
  project: Project,
  context: Context,
  kind: FormKind,
  input: Input,
  mode: 'merge' | 'replace' = 'merge',
): AnyValues | undefined {
  const before = openValues(project, context, kind);
  const edits = maySeeSpecial(project.head, context.actor) ? input : withoutSpecialAnswers(kind, input);
  const after: AnyValues = applyEdit(formOf(kind).fields, mode === 'merge' ? before : {}, edits);
  return isSame(before, after) ? undefined : after;
}

function withRemark(kind: FormKind, values: AnyValues, remark: string): AnyValues {
  const blanks = Object.entries(formOf(kind).fields)
    .filter(([name, field]) => field.kind !== 'list' && field.remark && textIn(values[name]) === '')
    .map(([name]) => name);
  return { ...values, ...recordOf(blanks, () => remark) };
}

/** Turns the stage's drafts into records, after applying the command's fields and remark. */
export function frozenForms(
  project: Project,
  context: Context,
  task: OpenTask,
  input: Input = {},
  remark = '',
): Writes {
  const asTyped: Writes = Object.fromEntries(
    formsAt(task).map((kind) => {
      const typed = editedForm(project, context, kind, input) ?? openValues(project, context, kind);
      return [kind, normalise(formOf(kind).fields, withRemark(kind, typed, remark), context.today)];
    }),
  );
  const settled = { ...asTyped, ...ruleAt(task).settles?.(withWrites(project, asTyped), context) };
  const frozen = formsAt(task)
    .filter((kind) => project.drafts[kind] || !isSame(settled[kind], project.records[kind]))
    .map((kind) => [kind, settled[kind]]);
  return Object.fromEntries(frozen);
}
