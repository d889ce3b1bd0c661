import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { CreateAdmin } from '#functions/lambdas/operator.ts';
import { buildLambdas, buildTemplates } from '#infra/build/build.ts';
import { holderOf } from '#infra/local/lock.ts';
import { readEmail } from '#shared/lib/values/identifiers.ts';
import { dataFolder } from './local-settings.ts';

interface Outcome {
  invited: boolean;
}

async function onAws(event: CreateAdmin, environment: string, region: string): Promise<Outcome> {
  const { InvokeCommand, LambdaClient } = await import('@aws-sdk/client-lambda');
  const command = new InvokeCommand({ FunctionName: `spfund-${environment}-operator`, Payload: JSON.stringify(event) });
  const { FunctionError, Payload } = await new LambdaClient({ region }).send(command);
  const result = JSON.parse(Payload?.transformToString() ?? '{}');
  if (FunctionError) throw new Error(result.errorMessage);
  return result;
}

/** Asks the stack that has the folder open, or starts one for the moment that it takes. */
async function onThisMachine(event: CreateAdmin): Promise<Outcome> {
  const holder = existsSync(dataFolder()) ? await holderOf(realpathSync(dataFolder())) : undefined;
  if (holder) {
    const reply = await fetch(`${holder.control}/${holder.token}`, { method: 'POST', body: JSON.stringify(event) });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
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
  return stack.lambdas.invoke<Outcome>('operator', event).finally(stack.stop);
}

export async function createAdmin(args: string[]): Promise<void> {
  const options = { aws: { type: 'string' }, region: { type: 'string', default: 'af-south-1' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const email = readEmail(positionals.length === 1 ? String(positionals[0]) : '');
  if (!email.ok) throw new Error('Give one email address, as in: spfund create-admin you@example.org');

  const temporaryPassword = `${randomBytes(9).toString('base64url')}-a1`;
  const event = { email: email.value, temporaryPassword, now: new Date().toISOString() };
  const { invited } = await (values.aws ? onAws(event, values.aws, values.region) : onThisMachine(event));
  console.log(`${email.value} is an administrator.`);
  if (invited) console.log(`Temporary password: ${temporaryPassword}\nThey choose their own when they first sign in.`);
}
