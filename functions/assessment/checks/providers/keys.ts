import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import * as z from 'zod';
import { clientOptions } from '#functions/platform/client-options.ts';
import { setting } from '#functions/platform/environment.ts';
import type { Provider } from './call.ts';

const secrets = new SecretsManagerClient(clientOptions(5));

const keysSchema = z.object({ paystack: z.string().trim().optional(), didit: z.string().trim().optional() });

/** Three tries and their pauses fit well inside the task's two minutes. */
const patience = { timeoutMs: 20_000, pauseMs: 1000 };

export interface Providers {
  Paystack?: Provider;
  Didit?: Provider;
}

function keysIn(secret: string): z.output<typeof keysSchema> {
  try {
    return keysSchema.parse(JSON.parse(secret || '{}'));
  } catch {
    // The parser's own message would quote the secret into the log.
    throw new Error('The secret that holds the provider keys must be JSON: {"paystack": "…", "didit": "…"}.');
  }
}

/** The providers that have a key. Read for each run, so a new key works without a deploy. */
export async function loadProviders(): Promise<Providers> {
  const { SecretString = '' } = await secrets.send(
    new GetSecretValueCommand({ SecretId: setting('PROVIDER_KEYS_ARN') }),
  );
  const { paystack, didit } = keysIn(SecretString);
  return {
    Paystack: paystack ? { url: setting('PAYSTACK_URL'), key: paystack, ...patience } : undefined,
    Didit: didit ? { url: setting('DIDIT_URL'), key: didit, ...patience } : undefined,
  };
}
