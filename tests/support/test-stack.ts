import { type LocalStack, type StackOptions, startStack } from '#infra/local/stack.ts';
import { recordCalls } from './recorded-calls.ts';
import { atFixedAddresses } from './relays.ts';
import { warmThreads } from './warm-threads.ts';

type Options = Omit<StackOptions, 'port' | 'threads'>;

/** The site's address is one of each Lambda's settings, so a warm Lambda fits only a stack on the same port. */
let lastPort = 0;
let areFixedAddressesTaken = false;

async function startOnLastPort(options: Omit<StackOptions, 'port'>): Promise<LocalStack> {
  const stack = await startStack({ ...options, port: lastPort }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return startStack({ ...options, port: 0 });
  });
  lastPort = Number(new URL(stack.url).port);
  return stack;
}

/**
 * A stack that takes over the warm Lambdas of this process's last one. A second stack at the same time starts cold, and
 * so does the benchmark's. If `AWS_CALLS` names a folder, what the Lambdas ask of AWS is recorded there.
 */
export async function startTestStack(options: Options): Promise<LocalStack> {
  const isWarm = !!process.env.VITEST && !areFixedAddressesTaken;
  if (isWarm) areFixedAddressesTaken = true;
  let stopRecording: (() => void) | undefined;
  let isFinished = false;
  const finish = (): void => {
    if (isFinished) return;
    isFinished = true;
    if (isWarm) areFixedAddressesTaken = false;
    stopRecording?.();
  };

  const reroute: Options['reroute'] = async (emulated) => {
    const endpoints = (await options.reroute?.(emulated)) ?? emulated;
    if (process.env.AWS_CALLS) stopRecording = recordCalls(endpoints, process.env.AWS_CALLS);
    return isWarm ? atFixedAddresses(endpoints) : endpoints;
  };
  try {
    const stack = isWarm
      ? await startOnLastPort({ ...options, reroute, threads: warmThreads })
      : await startStack({ ...options, reroute, port: 0 });
    return { ...stack, stop: () => stack.stop().finally(finish) };
  } catch (error) {
    finish();
    throw error;
  }
}
