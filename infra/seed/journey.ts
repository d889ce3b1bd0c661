import type { ProjectView } from '#shared/application/project-schema.ts';
import { formOf } from '#shared/engine/definitions.ts';
import { formsAt } from '#shared/engine/open-forms.ts';
import type { FormKind } from '#shared/engine/records.ts';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { tasksBefore } from '#shared/products/plan.ts';
import type { OpenTask } from '#shared/project/model.ts';
import { detourFrom, isAutomatic } from '#shared/project/paths.ts';
import { isAutomaticTask, isOnDetour } from '#shared/project/progress.ts';
import type { ProjectListing, Workspace } from '#shared/project/schemas.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import type { AccountName } from './accounts.ts';
import type { SignedIn } from './client.ts';
import type { DemoFund } from './fund.ts';
import { withInventedAnswers } from './invented-answers.ts';
import { samplePdf } from './sample-pdf.ts';
import { steps } from './steps.ts';
import { amountsOf, type Story, storyOf } from './story.ts';

type Fields = Readonly<Record<string, unknown>>;

/** How the demo's people deal with one task. A task with no step under its own key has its stage's. */
export interface Step {
  /** Meets the stage's needs, short of leaving it. */
  prepare?: (journey: Journey, owner: SignedIn) => Promise<unknown>;
  /** Without this, the owner advances with a reason, a typed signature and whatever answers the forms require. */
  leave?: (journey: Journey, owner: SignedIn) => Promise<unknown>;
}

export type Steps = Partial<Record<TaskKey, Step>>;

type Waiting = Pick<OpenTask, 'task' | 'stage' | 'owner'> & { since: string | null };

/** How a project differs from the invented story for its number. Without a product it is on Standard. */
export type Order = Partial<Story> & { product?: string };

const EXPRESS_ORDER = { applicationType: 'purchaseOrder', ...amountsOf(250) };

const MOST_STAGES = 80;

function stepFor(open: Waiting): Step | undefined {
  return (isOnDetour(open) ? undefined : steps[open.task]) ?? steps[open.stage];
}

function isNamed(open: Waiting, name: TaskKey): boolean {
  return isOnDetour(open) ? open.stage === name : open.task === name;
}

/** Takes one project through the stages by the real routes, as each owner in turn. The demo and the tests use it. */
export class Journey {
  /** Called before each task is left. The demo moves the clock here. */
  beforeLeaving: (task: TaskKey) => void = () => undefined;
  /** Goes on without waiting for PDFs, as a script would. Only their final versions are then made. */
  isHurried = false;
  readonly #prepared = new Set<string>();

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
    { product, ...changes }: Order = {},
  ): Promise<Journey> {
    const told = storyOf(number, dateAt(fund.stack.clock.now().toISOString()));
    const story = { ...told, ...(product === 'express' && EXPRESS_ORDER), ...changes };
    const { id } = await applicant.call('POST /users/createproject', {
      body: { projectName: story.projectName, product },
    });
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
  async advance(owner: SignedIn, task: TaskKey, answers: Fields): Promise<ProjectView> {
    const from = taskOf(task).stage;
    const body = {
      action: 'advance',
      from,
      task: task === from ? undefined : task,
      signature: owner.user.fullName,
      ...answers,
    };
    const tried = await owner.send('POST /projects/{id}/actions', { params: this.params, body });
    if (tried.status < 300) return tried.body;
    const { forms } = await this.workspace(owner);
    const upload = async (title: string): Promise<string> => (await this.uploadSample(owner, title)).path;
    const respondent = { name: owner.user.fullName, today: this.today, upload };
    for (const kind of formsAt({ task, stage: from })) {
      const known = { ...forms[kind], ...answers } as AnyValues;
      Object.assign(body, await withInventedAnswers(formOf(kind).fields, known, respondent));
    }
    return this.act(owner, 'advance', body, from);
  }

  /** Whoever usually owns the task. */
  owner(task: TaskKey): Promise<SignedIn> {
    return this.#ownerOf({ task, owner: taskOf(task).owner });
  }

  #ownerOf({ task, owner }: Pick<Waiting, 'task' | 'owner'>): Promise<SignedIn> {
    if (owner === 'workflow' || owner === 'rule') throw new Error(`No person owns ${task} on project ${this.id}.`);
    return this.as(owner);
  }

  /** The open tasks, those on the way to `target` first. On Standard the listing says which is open, and saves a request. */
  async #waiting(
    { product, currentStatus: stage, stageSince: since }: ProjectListing,
    target?: TaskKey,
  ): Promise<Waiting[]> {
    const { owner } = stages[stage];
    if (product === 'standard') return owner ? [{ task: detourFrom(stage) ?? stage, stage, owner, since }] : [];
    await this.fund.settled(this.id);
    const tasks = await (await this.as('auditor')).call('GET /projects/{id}/tasks', { params: this.params });
    const onTheWay = target ? tasksBefore(tasks, target) : new Set();
    const open = tasks.filter(({ state }) => state === 'open');
    return open.sort((a, b) => Number(onTheWay.has(b.task)) - Number(onTheWay.has(a.task)));
  }

  /** The named open task, or else the earliest. */
  async #find(name?: TaskKey): Promise<Waiting> {
    const waiting = await this.#waiting((await this.workspace()).project);
    const open = waiting.find((each) => !name || isNamed(each, name));
    if (!open) throw new Error(`Project ${this.id} has no open task ${name ?? 'at all'}.`);
    return open;
  }

  async #prepare(open: Waiting): Promise<void> {
    const opening = `${open.task} ${open.stage} ${open.since}`;
    if (this.#prepared.has(opening)) return;
    await stepFor(open)?.prepare?.(this, await this.#ownerOf(open));
    this.#prepared.add(opening);
  }

  /** Meets an open task's needs, and leaves it open. */
  async prepare(task?: TaskKey): Promise<this> {
    await this.#prepare(await this.#find(task));
    return this;
  }

  /** Gives the project as it then stands, where the reply says so. */
  async #leave(open: Waiting): Promise<ProjectListing | undefined> {
    const name = isOnDetour(open) ? open.stage : open.task;
    this.beforeLeaving(name);
    await this.#prepare(open);
    const owner = await this.#ownerOf(open);
    const leave = stepFor(open)?.leave;
    if (leave) return leave(this, owner).then(() => undefined);
    return this.advance(owner, name, { reason: 'In order. Invented for the demo.' });
  }

  /** Meets an open task's needs and finishes it. Gives the stage that the project comes to rest at. */
  async next(task?: TaskKey): Promise<Stage> {
    await this.#leave(await this.#find(task));
    return this.stage();
  }

  /** Has the seeder take the project on until this task is open. */
  to(target: TaskKey): Promise<this> {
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
   * Does the open tasks in turn, turning off only to reach an exception or a rejected offer. Outside a seeding this is
   * slow: every step is a request over HTTP to the Lambdas' bundles.
   */
  async walkTo(target: TaskKey): Promise<this> {
    await this.fund.settled(this.id);
    const turning = detourFrom(taskOf(target).stage);
    let known: ProjectListing | undefined;
    for (let count = 0; count < MOST_STAGES; count++) {
      const project = await this.#arrival(known);
      const waiting = await this.#waiting(project, turning ?? target);
      if (waiting.some((open) => isNamed(open, target))) return this.fund.settled(this.id).then(() => this);
      const turn = waiting.find(({ stage }) => stage === turning);
      const open = turn ?? waiting.find((each) => !isAutomaticTask(each));
      if (!open) break;
      const action = target === 'PROPOSALREJECTED' ? 'reject' : 'raise';
      known = turn
        ? await this.act(
            await this.#ownerOf(turn),
            action,
            { reason: 'An invented concern, for the demo.' },
            turn.stage,
          )
        : await this.#leave(open);
    }
    throw new Error(`Project ${this.id} never reached ${target}.`);
  }
}
