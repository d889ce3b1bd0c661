import type { PdfSource } from '#functions/workers/pdfs/source.ts';
import { statementPdf } from '#shared/money/ledger/statement.ts';

export const ledgerPdfs: PdfSource = (project) => {
  const statement = statementPdf(project);
  return statement ? [statement] : [];
};
