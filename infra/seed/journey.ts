import type { ProjectView } from '#shared/application/project-schema.ts';
import { formOf } from '#shared/engine/definitions.ts';
import { formsAt } from '#shared/engine/open-forms.ts';
import type { FormKind } from '#shared/engine/records.ts';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { isAutomatic, raisedFrom } from '#shared/project/paths.ts';
import type { ProjectListing, Workspace } from '#shared/project/schemas.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import type { AccountName } from './accounts.ts';
import type { SignedIn } from './client.ts';
import type { DemoFund } from './fund.ts';
import { withInventedAnswers } from './invented-answers.ts';
import { samplePdf } from './sample-pdf.ts';
import { steps } from './steps.ts';
import { type Story, storyOf } from './story.ts';

type Fields = Readonly<Record<string, unknown>>;

/** How the demo's people deal with one stage. */
export interface Step {
  /** Meets the stage's needs, short of leaving it. */
  prepare?: (journey: Journey, owner: SignedIn) => Promise<unknown>;
  /** Without this, the owner advances with a reason, a typed signature and whatever answers the forms require. */
  leave?: (journey: Journey, owner: SignedIn) => Promise<unknown>;
}

export type Steps = Partial<Record<Stage, Step>>;

const MOST_STAGES = 80;

/** Takes one project through the stages by the real routes, as each owner in turn. The demo and the tests use it. */
export class Journey {
  /** Called before each stage is left. The demo moves the clock here. */
  beforeLeaving: (stage: Stage) => void = () => undefined;
  /** Goes on without waiting for PDFs, as a script would. Only their final versions are then made. */
  isHurried = false;
  #preparedAt: string | undefined;

  constructor(
    readonly fund: DemoFund,
    readonly applicant: SignedIn,
    readonly id: number,
    readonly story: Story,
  ) {}

  static async begin(
    fund: DemoFund,
    applicant: SignedIn,
    number: number,
    changes: Partial<Story> = {},
  ): Promise<Journey> {
    const story = { ...storyOf(number, dateAt(fund.stack.clock.now().toISOString())), ...changes };
    const { id } = await applicant.call('POST /users/createproject', { body: { projectName: story.projectName } });
    return new Journey(fund, applicant, id, story);
  }

  get params(): { id: number } {
    return { id: this.id };
  }

  get today(): string {
    return dateAt(this.fund.stack.clock.now().toISOString());
  }

  /** `applicant` is this project's. */
  as(name: AccountName): Promise<SignedIn> {
    return name === 'applicant' ? Promise.resolve(this.applicant) : this.fund.as(name);
  }

  /** As it stands once the workflow has finished with it. */
  async workspace(who: SignedIn = this.applicant): Promise<Workspace> {
    await this.fund.settled(this.id);
    return who.call('GET /projects/{id}/workspace', { params: this.params });
  }

  async stage(): Promise<Stage> {
    return (await this.workspace()).project.currentStatus;
  }

  save(who: SignedIn, form: FormKind, body: Fields): Promise<Workspace> {
    return who.call('POST /projects/{id}/forms/{form}', { params: { id: this.id, form }, body });
  }

  /** Uploads an invented PDF. It belongs to the applicant unless `isInternal`. */
  uploadSample(who: SignedIn, title: string, isInternal = false): Promise<ReplyOf<'POST /uploaduserfile'>> {
    const pdf = samplePdf(title, this.story.businessName, this.story.projectName);
    return who.upload(`${title.replace(/[\\/]/g, '-')}.pdf`, pdf, isInternal ? undefined : this.applicant.user.id);
  }

  async act(who: SignedIn, action: string, fields: Fields = {}, from?: Stage): Promise<ProjectView> {
    const body = { action, from: from ?? (await this.stage()), ...fields };
    return who.call('POST /projects/{id}/actions', { params: this.params, body });
  }

  /** Advances with these answers and a typed signature. If that is not enough, the stage's forms get invented answers. */
  async advance(owner: SignedIn, from: Stage, answers: Fields): Promise<ProjectView> {
    const body = { action: 'advance', from, signature: owner.user.fullName, ...answers };
    const tried = await owner.send('POST /projects/{id}/actions', { params: this.params, body });
    if (tried.status < 300) return tried.body;
    const { forms } = await this.workspace(owner);
    const upload = async (title: string): Promise<string> => (await this.uploadSample(owner, title)).path;
    const respondent = { name: owner.user.fullName, today: this.today, upload };
    for (const kind of formsAt({ task: from, stage: from })) {
      const known = { ...forms[kind], ...answers } as AnyValues;
      Object.assign(body, await withInventedAnswers(formOf(kind).fields, known, respondent));
    }
    return this.act(owner, 'advance', body, from);
  }

  owner(stage: Stage): Promise<SignedIn> {
    const { owner } = stages[stage];
    if (!owner || owner === 'workflow') throw new Error(`Project ${this.id} is at ${stage}, which no person owns.`);
    return this.as(owner);
  }

  async #prepare({ currentStatus, stageSince }: ProjectListing): Promise<void> {
    if (this.#preparedAt === currentStatus + stageSince) return;
    await steps[currentStatus]?.prepare?.(this, await this.owner(currentStatus));
    this.#preparedAt = currentStatus + stageSince;
  }

  /** Meets the present stage's needs, and stays there. */
  async prepare(): Promise<this> {
    await this.#prepare((await this.workspace()).project);
    return this;
  }

  /** Gives the project as it then stands, where the reply says so. */
  async #leave(project: ProjectListing): Promise<ProjectListing | undefined> {
    const stage = project.currentStatus;
    this.beforeLeaving(stage);
    await this.#prepare(project);
    const owner = await this.owner(stage);
    const leave = steps[stage]?.leave;
    if (leave) return leave(this, owner).then(() => undefined);
    return this.advance(owner, stage, { reason: 'In order. Invented for the demo.' });
  }

  /** Meets the present stage's needs and leaves it. Gives the stage that the project comes to rest at. */
  async next(): Promise<Stage> {
    await this.#leave((await this.workspace()).project);
    return this.stage();
  }

  /** Has the seeder take the project to this stage. */
  to(target: Stage): Promise<this> {
    return this.fund.seeder.seed(() => this.walkTo(target));
  }

  /** The workflow is waited for only where it has work to do on arrival. */
  async #arrival(known: ProjectListing | undefined): Promise<ProjectListing> {
    const seen = known ?? (await this.applicant.call('GET /projects/{id}/workspace', { params: this.params })).project;
    const stage = seen.currentStatus;
    // The committee's paper can be made only while the committee sits.
    const waitsForEntry = this.isHurried ? stage === 'AWAITINGCIC' : stages[stage].entry;
    return isAutomatic(stage) || waitsForEntry ? (await this.workspace()).project : seen;
  }

  /**
   * Goes along the straight path, turning off it only to reach an exception or a rejected offer. Outside a seeding this
   * is slow: every step is a request over HTTP to the Lambdas' bundles.
   */
  async walkTo(target: Stage): Promise<this> {
    await this.fund.settled(this.id);
    const turning = target === 'PROPOSALREJECTED' ? 'AWAITINGPROPOSALACCEPTANCE' : raisedFrom(target);
    let known: ProjectListing | undefined;
    for (let count = 0; count < MOST_STAGES; count++) {
      const project = await this.#arrival(known);
      const stage = project.currentStatus;
      if (stage === target) return this.fund.settled(this.id).then(() => this);
      if (stage !== turning) known = await this.#leave(project);
      else {
        const action = target === 'PROPOSALREJECTED' ? 'reject' : 'raise';
        known = await this.act(
          await this.owner(stage),
          action,
          { reason: 'An invented concern, for the demo.' },
          stage,
        );
      }
    }
    throw new Error(`Project ${this.id} never reached ${target}.`);
  }
}
