import * as z from 'zod';
import type { Block } from './document.ts';

const texts = z.array(z.string()).readonly();

const block = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('heading'), text: z.string() }),
    z.object({ type: z.literal('paragraph'), text: z.string() }),
    z.object({ type: z.literal('clause'), number: z.string(), text: z.string() }),
    z.object({ type: z.literal('facts'), rows: z.array(z.tuple([z.string(), z.string()]).readonly()).readonly() }),
    z.object({
      type: z.literal('table'),
      headings: texts,
      rows: z.array(texts).readonly(),
      figures: z.array(z.int()).readonly().optional(),
    }),
    z.object({ type: z.literal('signature'), mark: z.string(), caption: z.string() }),
    z.object({ type: z.literal('pageBreak') }),
  ])
  .meta({ id: 'Block' });

/** A document's words, as a record keeps them and as the site shows them. */
export const blocksSchema: z.ZodType<readonly Block[], readonly Block[]> = z.array(block).readonly();
