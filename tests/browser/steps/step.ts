import type { Page } from 'playwright-core';
import type { Journey } from '#infra/seed/journey.ts';
import type { TaskKey } from '#shared/project/task-table.ts';
import type { Site } from '#tests/support/browser.ts';

/**
 * Does one stage's work on screen and leaves the stage. `page` is signed in as its owner, and shows the task:
 * `/desk/projects/ID` for staff, `/applications/ID/task` for the applicant. `site` opens a page for anyone else.
 */
export type BrowserStep = (page: Page, journey: Journey, site: Site) => Promise<void>;

export type BrowserSteps = Partial<Record<TaskKey, BrowserStep>>;
