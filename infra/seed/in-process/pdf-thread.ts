import { type MessagePort, parentPort } from 'node:worker_threads';
import { renderPdf } from '#functions/workers/pdfs/render.ts';

export interface Drawing {
  job: Parameters<typeof renderPdf>;
  replyTo: MessagePort;
}

parentPort?.on('message', async ({ job, replyTo }: Drawing) => {
  replyTo.postMessage(await renderPdf(...job).catch((error: unknown) => error));
});
