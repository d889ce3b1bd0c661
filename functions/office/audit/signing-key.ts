import { createHash, createPublicKey } from 'node:crypto';
import { GetPublicKeyCommand, KMSClient, SignCommand } from '@aws-sdk/client-kms';
import { clientOptions } from '#functions/platform/client-options.ts';
import { setting } from '#functions/platform/environment.ts';

const kms = new KMSClient(clientOptions(20));

let known: string | undefined;

/** The route is public, so a warm Lambda asks KMS only once. */
export async function publicKeyPem(): Promise<string> {
  if (known) return known;
  const { PublicKey = [] } = await kms.send(new GetPublicKeyCommand({ KeyId: setting('SIGNING_KEY_ARN') }));
  const key = createPublicKey({ key: Buffer.from(PublicKey), format: 'der', type: 'spki' });
  known = String(key.export({ format: 'pem', type: 'spki' }));
  return known;
}

/** KMS takes at most 4096 bytes, so it is sent the digest. The signature is the same as over the text itself. */
export async function signText(text: string): Promise<Buffer> {
  const { Signature } = await kms.send(
    new SignCommand({
      KeyId: setting('SIGNING_KEY_ARN'),
      Message: createHash('sha256').update(text).digest(),
      MessageType: 'DIGEST',
      SigningAlgorithm: 'RSASSA_PKCS1_V1_5_SHA_256',
    }),
  );
  if (!Signature) throw new Error('KMS gave no signature.');
  return Buffer.from(Signature);
}
