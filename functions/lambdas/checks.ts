import { runChecks } from '#functions/assessment/checks/run-checks.ts';
import { claimed } from '#functions/workers/claim.ts';
import { perform } from '#functions/workers/task-handler.ts';

export const handler = perform({ runChecks: claimed('runChecks', runChecks) });
