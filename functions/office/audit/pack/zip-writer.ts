import { createHash } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Upload } from '@aws-sdk/lib-storage';
import { ZipFile } from 'yazl';
import { signText } from '#functions/office/audit/signing-key.ts';
import { setting } from '#functions/platform/environment.ts';
import { s3 } from '#functions/platform/s3.ts';
import { packNames, writeSums } from '#shared/office/audit/pack-format.ts';

/** With four parts in flight, this bounds the memory however large the pack is. */
const PART_BYTES = 8 * 1024 * 1024;

/** Streams a zip to S3, keeping the hash of everything that goes into it. Add one thing at a time. */
export class ZipWriter {
  readonly #zip = new ZipFile();
  readonly #sums = new Map<string, string>();
  readonly #body = new PassThrough();
  readonly #uploaded: Promise<unknown>;
  readonly #mtime: Date;
  #size = 0;

  constructor(objectKey: string, now: string) {
    this.#mtime = new Date(now);
    this.#zip.on('error', (error) => this.#body.destroy(error));
    this.#zip.outputStream
      .on('data', (chunk: Buffer) => {
        this.#size += chunk.length;
      })
      .pipe(this.#body);
    const params = {
      Bucket: setting('PACKS_BUCKET'),
      Key: objectKey,
      Body: this.#body,
      ContentType: 'application/zip',
    };
    this.#uploaded = new Upload({ client: s3, params, partSize: PART_BYTES }).done();
    // These only prevent a crash from an unhandled error. A failure still reaches the call that is waiting, or the next
    // call.
    this.#uploaded.catch(() => undefined);
    this.#body.on('error', () => undefined);
  }

  /**
   * Returns the SHA-256 of the content. Documents are compressed already, so by default they are stored as they are.
   */
  async addStream(name: string, source: AsyncIterable<Uint8Array>, compress = false): Promise<string> {
    const hash = createHash('sha256');
    const entry = new PassThrough();
    this.#zip.addReadStream(entry, name, { mtime: this.#mtime, compress });
    const copied = pipeline(async function* () {
      for await (const chunk of source) {
        hash.update(chunk);
        yield chunk;
      }
    }, entry);
    await Promise.race([copied, this.#uploaded]).catch((error: unknown) => {
      entry.destroy();
      throw error;
    });
    const digest = hash.digest('hex');
    this.#sums.set(name, digest);
    return digest;
  }

  async addText(name: string, text: string): Promise<void> {
    await this.addStream(name, Readable.from([Buffer.from(text)]), true);
  }

  /** Adds the list of hashes and its signature, and gives the zip's size once S3 has all of it. */
  async signAndClose(): Promise<number> {
    const sums = writeSums(this.#sums);
    const options = { mtime: this.#mtime };
    this.#zip.addBuffer(Buffer.from(sums), packNames.sums, options);
    this.#zip.addBuffer(await signText(sums), packNames.signature, options);
    this.#zip.end();
    await this.#uploaded;
    return this.#size;
  }

  /** Fails the upload, which removes its parts. */
  async abandon(): Promise<void> {
    this.#body.destroy(new Error('The pack was abandoned.'));
    await this.#uploaded.catch(() => undefined);
  }
}
