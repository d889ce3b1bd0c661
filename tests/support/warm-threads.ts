import { isDeepStrictEqual } from 'node:util';
import { LambdaThread, type ThreadSource } from '#infra/local/lambda-thread.ts';

/** These remember the fund's public key, and each fund has its own. */
const NEVER_KEPT = ['audit', 'packs'];

const kept = new Map<string, LambdaThread>();

/** Hands a stopped fund's Lambdas to the next one that has the same bundles and settings. */
export const warmThreads: ThreadSource = {
  take: (setup) => {
    const thread = kept.get(setup.name);
    kept.delete(setup.name);
    if (thread && isDeepStrictEqual(thread.setup, setup)) return thread;
    void thread?.stop();
    return new LambdaThread(setup);
  },
  release: async (thread) => {
    const { name } = thread.setup;
    // A busy one would finish its work in the next fund's table.
    if (thread.isBusy || NEVER_KEPT.includes(name) || kept.has(name)) await thread.stop();
    else kept.set(name, thread);
  },
};
