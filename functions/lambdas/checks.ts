import { runChecks } from '#functions/assessment/checks/run-checks.ts';
import { perform } from '#functions/workers/task-handler.ts';

export const handler = perform({ runChecks });
