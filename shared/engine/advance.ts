import { faultsOf } from '#shared/lib/forms/values.ts';
import { type Fault, refuseFaults } from '#shared/lib/refusal.ts';
import { currentSignatures, signaturesRecord } from '#shared/project/current-signatures.ts';
import { type Change, type Context, type Project, type Writes, withWrites } from '#shared/project/model.ts';
import type { Signature } from '#shared/project/records.ts';
import { remarkIn } from '#shared/project/remark.ts';
import { signatureIn } from '#shared/project/signing.ts';
import { stages } from '#shared/project/stages.ts';
import { formOf } from './definitions.ts';
import { formsAt, frozenForms } from './open-forms.ts';
import { ruleOf } from './rulebook.ts';

type Input = Readonly<Record<string, unknown>>;

function needsOf(project: Project, context: Context): Fault[] {
  const { stage } = project.head;
  const formFaults = (): Fault[] =>
    formsAt(stage).flatMap((kind) => faultsOf(formOf(kind).fields, project.records[kind], context.today));
  return ruleOf(stage).needs?.(project, context) ?? formFaults();
}

/** What the project still needs. This leaves out the reason and the signature, which are sent with the command. */
export function missingToAdvance(project: Project, context: Context): Fault[] {
  return needsOf(withWrites(project, frozenForms(project, context)), context);
}

/** The field that the actor must sign in to advance, if any. */
export function signatureField(project: Project, context: Context): string | undefined {
  const { signs } = ruleOf(project.head.stage);
  return signs && !signs.excused?.(project, context) ? signs.field : undefined;
}

interface Attempt {
  writes: Writes;
  signature?: Signature;
  missing: Fault[];
}

function attempt(project: Project, context: Context, input: Input): Attempt {
  const rule = ruleOf(project.head.stage);
  const remark = remarkIn(input);
  const writes = frozenForms(project, context, input, remark);
  const submitted = withWrites(project, writes);
  const missing = [...needsOf(submitted, context)];
  if (rule.reason && !remark) missing.push({ field: 'reason', message: `${rule.reason}: Fill this in.` });

  const field = signatureField(submitted, context);
  if (!field) return { writes, missing };
  const signature = signatureIn(input, field, context.hashOf(rule.signs?.binds(submitted)), context);
  if (!signature) return { writes, missing: [...missing, { field, message: 'Sign by typing your name or drawing.' }] };
  const signatures = signaturesRecord({ ...currentSignatures(project.records), [field]: signature });
  return { writes: { ...writes, signatures }, signature, missing };
}

/** Everything that would stop `advance` with this input. */
export function missingWith(project: Project, context: Context, input: Input): Fault[] {
  return attempt(project, context, input).missing;
}

/** Moves to the next stage if its needs are met. `decide` has already checked that the actor may do so. */
export function advance(project: Project, context: Context, input: Input): Omit<Change, 'action'> {
  const { stage } = project.head;
  const { writes, signature, missing } = attempt(project, context, input);
  refuseFaults('needs_unmet', missing);
  const consequences = ruleOf(stage).onAdvance?.(withWrites(project, writes), context, signature);
  return { to: stages[stage].next, writes: { ...writes, ...consequences } };
}
