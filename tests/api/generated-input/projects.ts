import { Journey } from '#infra/seed/journey.ts';
import { storyOf } from '#infra/seed/story.ts';
import type { Stage } from '#shared/project/stages.ts';
import type { TestFund } from '#tests/support/fund.ts';

/** One of the demo's projects for each stage. When a request has moved one on, a new one takes its place. */
export class ProjectsByStage {
  readonly #journeys = new Map<Stage, Journey>();

  private constructor(
    readonly fund: TestFund,
    readonly listed: { id: number; userId: number; product: string; currentStatus: Stage }[],
  ) {}

  static async of(fund: TestFund): Promise<ProjectsByStage> {
    const auditor = await fund.as('auditor');
    return new ProjectsByStage(fund, await auditor.call('GET /users/projectlist', { query: { limit: 500 } }));
  }

  has(stage: Stage): boolean {
    return this.listed.some(({ currentStatus }) => currentStatus === stage);
  }

  async #fromDemo(stage: Stage): Promise<Journey | undefined> {
    const { fund } = this;
    const project = this.listed.findLast(
      ({ product, currentStatus }) => product === 'standard' && currentStatus === stage,
    );
    if (!project) return undefined;
    const { email } = await (await fund.as('auditor')).call('GET /users/{id}', { params: { id: project.userId } });
    const story = storyOf(project.id, fund.stack.clock.now().toISOString().slice(0, 10));
    return new Journey(fund, await fund.signIn(email), project.id, story);
  }

  /** The project that was last seen at this stage. */
  async near(stage: Stage): Promise<Journey> {
    const journey = this.#journeys.get(stage) ?? (await this.#fromDemo(stage)) ?? (await this.fund.projectAt(stage));
    this.#journeys.set(stage, journey);
    return journey;
  }

  /** A project that is at this stage now. */
  async at(stage: Stage): Promise<Journey> {
    const journey = await this.near(stage);
    await this.fund.stack.workflow.idle();
    const { body } = await journey.applicant.send('GET /projects/getprojectbyid/{id}', { params: journey.params });
    if (body.currentStatus !== stage) this.#journeys.set(stage, await this.fund.projectAt(stage));
    return this.near(stage);
  }
}
