import { claimed } from '#functions/workers/claim.ts';
import { makePdfs } from '#functions/workers/pdfs/make.ts';
import { perform } from '#functions/workers/task-handler.ts';

export const handler = perform({ makePdfs: claimed('makePdfs', makePdfs) });
