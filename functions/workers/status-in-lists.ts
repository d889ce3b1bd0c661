import { backfillHead } from '#functions/store/migrations/backfill.ts';
import type { Migration } from '#functions/store/migrations/migration.ts';
import { everyProject } from '#functions/store/migrations/walks.ts';
import { statusFactsOf } from '#shared/engine/status-facts.ts';

export const statusInLists: Migration = {
  name: 'status-in-lists',
  summary: 'Adds to project lists how each loan stands, and what each application waits for.',
  walk: everyProject(({ head }) =>
    backfillHead(head.id, (project) => ({ summary: { ...project.head.summary, statusFacts: statusFactsOf(project) } })),
  ),
};
