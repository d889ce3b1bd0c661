import { implement, pageReply } from '#functions/http/handlers.ts';
import { queryPage } from '#functions/platform/query.ts';
import { logFaults } from '#shared/office/changes/log.ts';
import type { NotedEntry } from '#shared/office/changes/model.ts';
import { changeLogRoutes } from '#shared/office/changes/routes.ts';
import { namesIn } from './names.ts';
import { allEntries, settledHead } from './store.ts';

export const changeLogEndpoints = implement(changeLogRoutes, {
  'GET /audit/changes': async ({ query }) => {
    await settledHead();
    const page = await queryPage<NotedEntry>({ ...allEntries, descending: true }, query);
    const named = await namesIn(page.entries);
    return pageReply(page, (entry) => ({
      ...entry,
      actor: named(entry.actorId),
      about: entry.userId === undefined ? null : named(entry.userId),
      reason: entry.note?.reason ?? '',
      differences: entry.differences ?? [],
      approvalId: entry.answers?.approvalId ?? null,
    }));
  },

  'GET /audit/changes/check': async ({ context }) => {
    // Loaded on demand, because few requests need the S3 client.
    const { readWholeLog } = await import('./whole-log.ts');
    const { entries, last, anchors } = await readWholeLog();
    const faults = logFaults(entries, { last, anchors }, context.hashOf);
    return { body: { entries: last.seq, anchored: anchors.length, lastHash: last.hash, faults } };
  },
});
