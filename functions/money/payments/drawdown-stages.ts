import type { Reply } from '#functions/http/handlers.ts';
import type { Call } from '#functions/platform/context.ts';
import { type Submission, submitForm } from '#functions/project/forms.ts';
import { assertStageAsSeen } from '#functions/project/moves.ts';
import { replyWith } from '#functions/project/replies.ts';
import { changeProject, subcommand } from '#functions/store/projects/change.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { missingWith } from '#shared/engine/advance.ts';
import { assertMayMake, decide } from '#shared/engine/decide.ts';
import { etagOf } from '#shared/engine/seen.ts';
import { formView } from '#shared/engine/views/project.ts';
import { withOnePayeeFormat } from '#shared/money/payments/request.ts';
import type { InstructionView, RequestView } from '#shared/money/payments/schemas.ts';
import {
  assertRepeats,
  fixedInInstruction,
  fixedInRequest,
  instructionView,
  requestView,
} from '#shared/money/payments/specified-views.ts';
import { assertOwnsStage } from '#shared/project/access.ts';
import type { Project } from '#shared/project/model.ts';
import { isAt } from '#shared/project/progress.ts';
import type { Stage } from '#shared/project/stages.ts';

type Input = Readonly<Record<string, unknown>>;
type Repeating<Names extends readonly string[]> = Input & Partial<Record<Names[number], string | number | null>>;

/**
 * Ties the call to the project as it was just read, so that values checked against one drawdown cannot be signed on a
 * later one.
 */
function pinnedTo(project: Project, call: Call): Call {
  return { ...call, ifMatch: call.ifMatch ?? etagOf(project, call.context) };
}

export async function submitRequest(call: Call, id: number, body: Input): Promise<Reply<RequestView>> {
  const { context } = call;
  let isDrawingAgain = false;
  await changeProject(subcommand(call, 'drawAgain'), id, (project) => {
    if (!isAt(project.head, 'PAID')) return undefined;
    assertStageAsSeen(project, call);
    isDrawingAgain = true;
    return decide(project, context, { action: 'advance', input: {} });
  });
  const input = withOnePayeeFormat({ ...body, capacity: body.capacity ?? body.rfpCapacity });
  const submitting = isDrawingAgain ? { ...call, ifMatch: undefined } : call;
  const { project, missing } = await submitForm(submitting, id, { kind: 'paymentRequest', input });
  return replyWith(project, context, {
    ...requestView(project, formView(project, context, 'paymentRequest')),
    missing,
  });
}

export async function approveRequest(
  call: Call,
  id: number,
  body: Repeating<typeof fixedInRequest>,
): Promise<Reply<RequestView>> {
  const { context } = call;
  const seen = await openProject(context, id);
  if (!call.isRepeat) assertOwnsStage(seen.head, context.actor, ['AWAITINGREQUESTFORPAYMENTAPPROVAL']);
  assertRepeats(fixedInRequest, requestView(seen, formView(seen, context, 'paymentRequest')), body);
  const input = {
    ...body,
    signature: body.rfpSignature || body.signature,
    capacity: body.capacity ?? body.rfpCapacity,
  };
  const { project, missing } = await submitForm(pinnedTo(seen, call), id, { kind: 'paymentApproval', input });
  return replyWith(project, context, {
    ...requestView(project, formView(project, context, 'paymentRequest')),
    missing,
  });
}

const capacityFields: Partial<Record<Stage, string>> = {
  AWAITINGPAYMENTINSTRUCTION: 'pfaCapacity',
  REVIEWANDAPPROVEINSTRUCTION: 'fmrCapacity',
  INSTRUCTIONFINALAPPROVAL: 'ceCapacity',
};

/**
 * The second and third signatures have no form to save. If something is missing, the second reports it and the third is
 * refused.
 */
async function countersign(call: Call, id: number, at: Stage, input: Input): Promise<Submission> {
  const { context } = call;
  let missing: Submission['missing'] = [];
  const project = await changeProject(call, id, (current) => {
    const open = assertOwnsStage(current.head, context.actor, [at]);
    assertMayMake(current, context, 'advance', open);
    assertStageAsSeen(current, call, open);
    missing = at === 'INSTRUCTIONFINALAPPROVAL' ? [] : missingWith(current, context, input, open);
    return missing.length > 0 ? undefined : decide(current, context, { action: 'advance', input, task: open.task });
  });
  return { project, missing };
}

export async function signInstruction(
  call: Call,
  id: number,
  stages: readonly Stage[],
  body: Repeating<typeof fixedInInstruction>,
): Promise<Reply<InstructionView>> {
  const { context } = call;
  const seen = await openProject(context, id);
  if (!call.isRepeat) assertOwnsStage(seen.head, context.actor, stages);
  assertRepeats(fixedInInstruction, instructionView(seen, formView(seen, context, 'paymentInstruction')), body);
  const at = stages.find((stage) => isAt(seen.head, stage)) ?? stages[0] ?? seen.head.stage;
  const input = { ...body, capacity: body.capacity ?? body[capacityFields[at] ?? 'capacity'] };
  const { project, missing } =
    at === 'AWAITINGPAYMENTINSTRUCTION'
      ? await submitForm(pinnedTo(seen, call), id, { kind: 'paymentInstruction', input })
      : await countersign(pinnedTo(seen, call), id, at, input);
  return replyWith(project, context, {
    ...instructionView(project, formView(project, context, 'paymentInstruction')),
    missing,
  });
}
