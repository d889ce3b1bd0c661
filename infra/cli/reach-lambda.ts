import { existsSync, realpathSync } from 'node:fs';
import { buildLambdas, buildTemplates } from '#infra/build/build.ts';
import { type CommandLambda, commandLambdaName } from '#infra/cdk/lambdas.ts';
import { holderOf } from '#infra/local/lock.ts';
import { dataFolder } from './local-settings.ts';

export type Invoke = <Result>(event: unknown) => Promise<Result>;

/** The flags that choose a fund. Without `aws`, it is the one in `DATA_DIR`. */
export const fundOptions = { aws: { type: 'string' }, region: { type: 'string', default: 'af-south-1' } } as const;

export async function lambdaOnAws(name: CommandLambda, environment: string, region: string): Promise<Invoke> {
  const { InvokeCommand, LambdaClient } = await import('@aws-sdk/client-lambda');
  const client = new LambdaClient({ region });
  const FunctionName = commandLambdaName(name, environment);
  return async (event) => {
    const command = new InvokeCommand({ FunctionName, Payload: JSON.stringify(event) });
    const { FunctionError, Payload } = await client.send(command);
    const result = JSON.parse(Payload?.transformToString() ?? '{}');
    if (FunctionError) throw new Error(result.errorMessage);
    return result;
  };
}

/** Uses the local stack that is running on the data folder. If there is none, starts one until `use` returns. */
async function onThisMachine<Result>(name: CommandLambda, use: (invoke: Invoke) => Promise<Result>): Promise<Result> {
  const holder = existsSync(dataFolder()) ? await holderOf(realpathSync(dataFolder())) : undefined;
  if (holder) {
    return use(async (event) => {
      const url = `${holder.control}/${holder.token}/${name}`;
      const reply = await fetch(url, { method: 'POST', body: JSON.stringify(event) });
      if (reply.status === 404) throw new Error('The running fund is an earlier release. Stop it, and try again.');
      if (!reply.ok) throw new Error(await reply.text());
      return reply.json();
    });
  }
  const [lambdas, templates, { startStack }] = await Promise.all([
    buildLambdas(),
    buildTemplates(),
    import('#infra/local/stack.ts'),
  ]);
  const stack = await startStack({
    build: { lambdas, templates },
    dataFolder: dataFolder(),
    port: 0,
    onLog: () => undefined,
  });
  return use((event) => stack.lambdas.invoke(name, event)).finally(stack.stop);
}

/** Gives `use` a way to call one Lambda of the fund that the flags name. */
export async function withLambda<Result>(
  name: CommandLambda,
  { aws, region }: { aws?: string; region: string },
  use: (invoke: Invoke) => Promise<Result>,
): Promise<Result> {
  return aws ? use(await lambdaOnAws(name, aws, region)) : onThisMachine(name, use);
}
