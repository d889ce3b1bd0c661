import * as z from 'zod';

/** A stored file, as records refer to it. */
export const fileRefSchema = z.object({
  id: z.int(),
  /** What the uploader called it. */
  name: z.string(),
  /** `files/OWNER/ID-TOKEN.EXT`. The last part is what `POST /static/{name}` takes. */
  path: z.string(),
  contentType: z.string(),
  size: z.int(),
  sha256: z.string(),
  /** `unscannable` is a file that the scanner could not open, such as a password-protected PDF. */
  scan: z.enum(['clean', 'unscannable', 'notScanned']),
});

export type FileRef = z.output<typeof fileRefSchema>;

export const storedFileSchema = fileRefSchema.extend({ userId: z.int() });
