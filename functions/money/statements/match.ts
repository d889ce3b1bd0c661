import { checkAgainstCounted } from '#functions/money/ledger/counted.ts';
import type { Call } from '#functions/platform/context.ts';
import { log } from '#functions/platform/log.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { fromCents } from '#shared/lib/values/money.ts';
import type { Answers } from '#shared/money/ledger/questions.ts';
import { assertMayReceive } from '#shared/money/ledger/receipts.ts';
import { answersForLine, type Target } from '#shared/money/ledger/same-money.ts';
import { assertUnmatched, restAfter, withShares } from '#shared/money/statements/lines.ts';
import type { BankLine, Share } from '#shared/money/statements/schemas.ts';
import { creditShares } from './finish-allocation.ts';
import { changeLine } from './store.ts';

interface Split extends Answers {
  shares: readonly { projectId: number; amount: string }[];
  note: string;
}

async function answersTo(line: BankLine, targets: readonly Target[], answers: Answers): Promise<string[]> {
  if (targets.length === 0) return [];
  const { id: lineId, date } = line;
  const amounts = [line, ...targets].map(({ amount }) => amount);
  return checkAgainstCounted({ listing: { lineId, date }, date, amounts }, (counted) =>
    answersForLine(line, targets, answers, counted),
  );
}

/** Every check is made here, in the write that claims the line, because a claimed share must always reach its ledger. */
async function sharesOf({ context }: Call, line: BankLine, claimId: string, split: Split): Promise<Share[]> {
  const { actor, now } = context;
  const { note, isSeparate } = split;
  const rest = restAfter(line, split.shares, note);
  const targets = await Promise.all(
    split.shares.map(async ({ projectId, amount }) => {
      const project = await openProject(context, projectId);
      assertMayReceive(project, context, line);
      return { project, amount };
    }),
  );
  const separateFrom = await answersTo(line, targets, split);
  const common = { note, isSeparate, separateFrom, by: { id: actor.id, name: actor.name }, at: now };
  const credited = targets.map(({ project: { head }, amount }): Share => {
    const project = { id: head.id, projectNumber: head.projectNumber };
    return { ...common, id: `${claimId}-${head.id}`, amount, project, state: 'claimed' };
  });
  const setAside: Share = {
    ...common,
    id: `${claimId}-rest`,
    amount: fromCents(rest),
    project: null,
    state: 'standing',
  };
  return [...credited, ...(rest > 0 ? [setAside] : [])];
}

/**
 * One write claims the whole split. Each project is then credited, and the sweep finishes the crediting after a crash.
 */
export async function matchLine(call: Call, id: string, split: Split): Promise<BankLine> {
  const claimId = call.context.hashOf([call.commandId, id]).slice(0, 24);
  const claimed = await changeLine(id, call.context.now, async (line) => {
    if (line.shares.some((share) => share.id.startsWith(claimId))) return undefined;
    assertUnmatched(line);
    return { ...line, shares: [...line.shares, ...(await sharesOf(call, line, claimId, split))] };
  });
  return creditShares(call, claimed).catch((error: unknown) => {
    log.warn('A claimed line was not credited, so the sweep will finish it.', { error });
    return claimed;
  });
}

export function reopenLine({ context }: Call, id: string): Promise<BankLine> {
  return changeLine(id, context.now, (line) => {
    if (line.shares.some(({ project }) => !project)) return withShares(line, 'released', ({ project }) => !project);
    throw new Refusal(
      'conflict',
      'None of this line is set aside. To undo a match, reverse its receipt on the ledger.',
    );
  });
}
