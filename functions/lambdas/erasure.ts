import { erasePerson } from '#functions/office/privacy/erase-person.ts';
import { perform } from '#functions/workers/task-handler.ts';

export const handler = perform({ erasePerson });
