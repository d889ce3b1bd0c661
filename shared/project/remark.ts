import * as z from 'zod';
import { parseOrRefuse } from '#shared/lib/api/parse.ts';
import { text } from '#shared/lib/api/scalars.ts';

/** The actions route calls this text `reason` and the specification calls it `comment`, so both are accepted. */
export const remarkShape = { reason: text.nullish(), comment: text.nullish() };

const remarkInput = z.object(remarkShape);

export function remarkIn(input: Readonly<Record<string, unknown>>): string {
  const { reason, comment } = parseOrRefuse(remarkInput, input);
  return reason || comment || '';
}
