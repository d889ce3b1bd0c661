import type { Call } from '#functions/platform/context.ts';
import { log } from '#functions/platform/log.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { fromCents } from '#shared/lib/values/money.ts';
import { assertMayReceive } from '#shared/money/ledger/receipts.ts';
import { assertUnmatched, receiptFor, restAfter, withShares } from '#shared/money/statements/lines.ts';
import type { BankLine, Share } from '#shared/money/statements/schemas.ts';
import { creditShares } from './finish-allocation.ts';
import { changeLine } from './store.ts';

interface Split {
  shares: readonly { projectId: number; amount: string }[];
  note: string;
  isSeparate: boolean;
}

/** Every check is made here, before the claim, because a claimed share must always reach its ledger. */
async function sharesOf({ context }: Call, line: BankLine, claimId: string, split: Split): Promise<Share[]> {
  const { actor, now } = context;
  const { note, isSeparate } = split;
  const rest = restAfter(line, split.shares, note);
  const common = { note, isSeparate, by: { id: actor.id, name: actor.name }, at: now };
  const credited = split.shares.map(async ({ projectId, amount }): Promise<Share> => {
    const project = await openProject(context, projectId);
    const named = { id: projectId, projectNumber: project.head.projectNumber };
    const share: Share = { ...common, id: `${claimId}-${projectId}`, amount, project: named, state: 'claimed' };
    assertMayReceive(project, context, receiptFor(line, share), isSeparate);
    return share;
  });
  const setAside: Share = {
    ...common,
    id: `${claimId}-rest`,
    amount: fromCents(rest),
    project: null,
    state: 'standing',
  };
  return [...(await Promise.all(credited)), ...(rest > 0 ? [setAside] : [])];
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
