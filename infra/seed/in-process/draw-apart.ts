import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { printer, renderPdf } from '#functions/workers/pdfs/render.ts';
import type { Drawing } from './pdf-thread.ts';

/** Drawing PDFs is much of a demo's cost, so it gets a thread of its own. Returns what ends that. */
export function drawApart(): () => Promise<unknown> {
  const thread = new Worker(new URL('./pdf-thread.mjs', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  printer.render = async (wanted, reference, { settings, now }) => {
    const { port1: replies, port2: replyTo } = new MessageChannel();
    const drawing: Drawing = { job: [wanted, reference, { settings, now }], replyTo };
    thread.postMessage(drawing, [replyTo]);
    const [reply] = await once(replies, 'message');
    replies.close();
    if (reply instanceof Uint8Array) return Buffer.from(reply);
    throw reply;
  };
  return () => {
    printer.render = renderPdf;
    return thread.terminate();
  };
}
