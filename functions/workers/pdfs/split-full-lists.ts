import type { Migration } from '#functions/store/migrations/migration.ts';
import { everyProject } from '#functions/store/migrations/walks.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { jsonBytes } from '#shared/lib/edits.ts';
import { limits } from '#shared/lib/limits.ts';
import type { Change, Project } from '#shared/project/model.ts';

const NEARLY_FULL_BYTES = 0.9 * limits.recordBytes;

function splitIfFull({ head, records: { pdfs } }: Project): Change | undefined {
  if (head.pointers.pdfs?.split || jsonBytes(pdfs) < NEARLY_FULL_BYTES) return undefined;
  return { action: 'migrate', writes: { pdfs }, followUp: ['makePdfs'] };
}

/**
 * Any other record is split by the next change to it. But in format 1 a full list of PDFs stopped later ones from being
 * made, and nothing would ask for those again.
 */
export const splitFullPdfLists: Migration = {
  name: 'split-full-pdf-lists',
  summary: 'Splits each full list of PDFs, and makes the PDFs that it had no room for.',
  walk: everyProject(
    async (project, call) => splitIfFull(project) && changeProject(call, project.head.id, splitIfFull),
  ),
};
