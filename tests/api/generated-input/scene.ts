import type { AccountName } from '#infra/seed/accounts.ts';
import type { Client } from '#infra/seed/client.ts';
import type { Journey } from '#infra/seed/journey.ts';
import type { Stage } from '#shared/project/stages.ts';
import type { TestFund } from '#tests/support/fund.ts';
import type { ProjectsByStage } from './projects.ts';

/** A caller, and as much of a request as it takes to get past a route's guards. The rest is generated. */
export interface WayIn {
  who: Client;
  /** Its id fills `id` and `projectId`, and its applicant's fills `userId`, unless they are given below. */
  project?: Journey;
  /** Where the project stood, if the test found it by searching. */
  stage?: Stage;
  params?: object;
  query?: object;
  body?: object;
}

type Request = Omit<WayIn, 'who'>;

/**
 * By route, for those that need more than the right role at the right stage: a question to answer, a payment to sign,
 * a report's name. Each file in `ways-in/` exports a function `waysIn` that gives these.
 */
export type WaysIn = Record<string, () => Promise<WayIn>>;

export const reason = 'An invented reason.';

/** What a way in is built from. */
export function sceneOf(fund: TestFund, projects: ProjectsByStage) {
  return {
    fund,
    projects,
    /** One of the demo's accounts. */
    as: async (name: AccountName, request: Request = {}): Promise<WayIn> => ({ who: await fund.as(name), ...request }),
    /** One of the demo's accounts, on a project that is at this stage. */
    on: async (stage: Stage, name: AccountName, request: Request = {}): Promise<WayIn> => {
      const project = await projects.at(stage);
      return { who: await project.as(name), project, ...request };
    },
    /** A call that prepares the way, and must succeed. */
    call: async (name: AccountName, key, request = {}) => Object(await (await fund.as(name)).call(key, request)),
  };
}

export type Scene = ReturnType<typeof sceneOf>;
