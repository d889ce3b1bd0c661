import { createHash, createPrivateKey, type KeyObject, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ZipFile } from 'yazl';
import { openZip } from '#functions/office/audit/verify/zip-reader.ts';
import type { SignedIn } from '#infra/seed/client.ts';
import type { PackStatus } from '#shared/office/audit/routes.ts';
import type { TestFund } from './fund.ts';

export type Contents = Map<string, Buffer>;

/** Asks for a project's pack, and asks again once the workflow has finished. */
export async function packOf(fund: TestFund, who: SignedIn, id: number): Promise<PackStatus> {
  await who.call('GET /projectfiles/{id}', { params: { id }, query: { again: 'true' } });
  await fund.stack.workflow.idle();
  return who.call('GET /projectfiles/{id}', { params: { id } });
}

export async function download({ url, problems }: PackStatus): Promise<Buffer> {
  if (!url) throw new Error(`The pack is not ready. ${problems.join(' ')}`);
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

export async function contentsOf(path: string): Promise<Contents> {
  const { entries, close } = await openZip(path);
  const contents: Contents = new Map();
  for (const { name, read } of entries) contents.set(name, await read());
  close();
  return contents;
}

export async function zipOf(entries: Iterable<readonly [string, Buffer]>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of entries) zip.addBuffer(bytes, name, { compress: false });
  zip.end();
  const chunks: Buffer[] = [];
  for await (const chunk of zip.outputStream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

export function signingKeyOf({ stack }: TestFund): KeyObject {
  return createPrivateKey(readFileSync(join(stack.dataFolder, 'signing-key.pem')));
}

/** Lists and signs the contents afresh, so that only the deeper checks can find what was changed. */
export function signAgain(contents: Contents, key: KeyObject): void {
  const listed = [...contents].filter(([name]) => !name.startsWith('SHA256SUMS'));
  const sums = Buffer.from(
    listed.map(([name, bytes]) => `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`).join(''),
  );
  contents.set('SHA256SUMS', sums).set('SHA256SUMS.sig', sign('sha256', sums, key));
}
