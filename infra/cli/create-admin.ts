import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { CreateAdmin } from '#functions/lambdas/operator.ts';
import { readEmail } from '#shared/lib/values/identifiers.ts';
import { fundOptions, withLambda } from './reach-lambda.ts';

export async function createAdmin(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: fundOptions, allowPositionals: true });
  const email = readEmail(positionals.length === 1 ? String(positionals[0]) : '');
  if (!email.ok) throw new Error('Give one email address, as in: spfund create-admin you@example.org');

  const temporaryPassword = `${randomBytes(9).toString('base64url')}-a1`;
  const event: CreateAdmin = { email: email.value, temporaryPassword, now: new Date().toISOString() };
  const { invited } = await withLambda('operator', values, (invoke) => invoke<{ invited: boolean }>(event));
  console.log(`${email.value} is an administrator.`);
  if (invited) console.log(`Temporary password: ${temporaryPassword}\nThey choose their own when they first sign in.`);
}
