import { makePack } from '#functions/office/audit/pack/make-pack.ts';
import { perform } from '#functions/workers/task-handler.ts';

export const handler = perform({ makePack });
