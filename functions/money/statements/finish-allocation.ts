import type { Call } from '#functions/platform/context.ts';
import { getItem } from '#functions/platform/table.ts';
import { changeProject, subcommand } from '#functions/store/projects/change.ts';
import type { Job } from '#functions/workers/task-handler.ts';
import { addReceipt } from '#shared/money/ledger/receipts.ts';
import { receiptFor, withShares } from '#shared/money/statements/lines.ts';
import type { BankLine } from '#shared/money/statements/schemas.ts';
import { changeLine } from './store.ts';

/**
 * Records each claimed share as a receipt on its project. A ledger ignores a share that it already has, so this is safe
 * to repeat.
 */
export async function creditShares(call: Call, line: BankLine): Promise<BankLine> {
  const { now } = call.context;
  const claimed = line.shares.filter(({ state }) => state === 'claimed');
  for (const share of claimed) {
    if (!share.project) continue;
    await changeProject(subcommand(call, share.id), share.project.id, (project) =>
      addReceipt(project, now, receiptFor(line, share), share.isSeparate),
    );
  }
  return changeLine(line.id, now, (current) =>
    withShares(current, 'standing', ({ id, state }) => state === 'claimed' && claimed.some((share) => share.id === id)),
  );
}

export const finishAllocation: Job = async (call, { key }) => {
  const line = (await getItem<BankLine>(key))?.data;
  if (line) await creditShares(call, line);
};
