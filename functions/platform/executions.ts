import { SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import type { JobName } from '#shared/project/workflow-tasks.ts';
import { clientOptions } from './client-options.ts';
import { setting } from './environment.ts';
import { isNamed } from './errors.ts';
import { hashOf } from './hash.ts';
import type { Key } from './item.ts';

const stepFunctions = new SFNClient(clientOptions(4));

/** Payloads hold ids only, because Step Functions keeps them in its history. */
export type ExecutionInput = { projectId: number } | { job: JobName; key: Key };

async function start(name: string, input: ExecutionInput): Promise<void> {
  const command = new StartExecutionCommand({
    stateMachineArn: setting('STATE_MACHINE_ARN'),
    name,
    input: JSON.stringify(input),
  });
  await stepFunctions.send(command).catch((error: unknown) => {
    if (!isNamed(error, 'ExecutionAlreadyExists')) throw error;
  });
}

const digitsOf = (instant: string): string => instant.replace(/\D/g, '');

export function startProjectExecution(projectId: number, version: number, at: string): Promise<void> {
  return start(`project-${projectId}-${version}-${digitsOf(at)}`, { projectId });
}

export function startJobExecution(job: JobName, { pk, sk }: Key, at: string): Promise<void> {
  return start(`${job}-${hashOf([pk, sk]).slice(0, 24)}-${digitsOf(at)}`, { job, key: { pk, sk } });
}
