import type { Column, Content, ContentStack } from 'pdfmake/interfaces.js';
import type { Block } from '#shared/project/pdfs/document.ts';
import { draw, SIGNATURE_WIDTH, TEXT_WIDTH } from './draw.ts';

/** Space goes above a block and never below it, where it could spill onto an empty page. */
const SPACE_ABOVE: Readonly<Record<Block['type'], number>> = {
  heading: 18,
  paragraph: 7,
  clause: 5,
  facts: 6,
  table: 6,
  signature: 10,
  pageBreak: 0,
};

interface Piece {
  /** The first block of the piece. */
  block: Block;
  content: ContentStack;
}

/** Whether a block can be kept on one page. A long one might not fit on any. */
function isShort(block: Block): boolean {
  const words = JSON.stringify(block.type === 'signature' ? block.caption : block);
  const lines = words.split('\\n').length + ('rows' in block ? block.rows.length : 0);
  return words.length < 1500 && lines < 12;
}

/** Consecutive signatures are laid out two to a row. */
function piecesOf(blocks: readonly Block[], colour: string): Piece[] {
  const pieces: Piece[] = [];
  let row: Column[] | undefined;
  for (const block of blocks) {
    const drawn = draw(block, colour);
    if (block.type === 'signature' && row?.length === 1) {
      row.push({ stack: [drawn], width: SIGNATURE_WIDTH });
      continue;
    }
    row = block.type === 'signature' ? [{ stack: [drawn], width: SIGNATURE_WIDTH }] : undefined;
    const columnGap = TEXT_WIDTH - 2 * SIGNATURE_WIDTH;
    const stack = [row ? { columns: row, columnGap, unbreakable: isShort(block) } : drawn];
    pieces.push({ block, content: { stack, margin: [0, SPACE_ABOVE[block.type], 0, 0] } });
  }
  return pieces;
}

/**
 * A heading is kept on the same page as a short block after it. Before a long block, `headlineLevel` marks it for
 * `isStranded`.
 */
export function drawBlocks(blocks: readonly Block[], colour: string): Content[] {
  const pieces = piecesOf(blocks, colour);
  const isBound = (index: number): boolean => {
    const [block, next] = [pieces[index]?.block, pieces[index + 1]?.block];
    return block?.type === 'heading' && next !== undefined && !/heading|pageBreak/.test(next.type) && isShort(next);
  };
  return pieces.flatMap(({ block, content }, index): Content[] => {
    if (block.type === 'pageBreak' || isBound(index - 1)) return [];
    const pageBreak = pieces[index - 1]?.block.type === 'pageBreak' ? 'before' : undefined;
    if (!isBound(index)) return [{ ...content, pageBreak, headlineLevel: block.type === 'heading' ? 1 : undefined }];
    return [{ stack: [{ stack: [content, pieces[index + 1]?.content ?? []], unbreakable: true }], pageBreak }];
  });
}
