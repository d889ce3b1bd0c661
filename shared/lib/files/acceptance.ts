import { describeBytes } from '#shared/lib/limits.ts';
import { Refusal } from '#shared/lib/refusal.ts';

export const ACCEPTED_KINDS = 'a PDF, a photo (JPEG, PNG, HEIC or WebP), or a Word, Excel or CSV file';

/** For a file input's `accept`. The server judges by content, whatever the name. */
export const ACCEPTED_EXTENSIONS = '.pdf,.jpg,.jpeg,.png,.heic,.heif,.webp,.doc,.docx,.xls,.xlsx,.csv';

export function assertAcceptableSize(size: number, limit: number): void {
  if (size === 0)
    throw new Refusal('unacceptable_file', 'This file is empty. Save or scan it again, then choose the new one.');
  if (size > limit) {
    throw new Refusal(
      'too_large',
      `This file is over the limit of ${describeBytes(limit)}. Scan it at a lower quality, or split it.`,
    );
  }
}
