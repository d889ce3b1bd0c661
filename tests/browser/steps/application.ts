import { randomInt } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import { LOCAL_CODE } from '#infra/local/cognito/start.ts';
import { DEMO_PASSWORD } from '#infra/seed/accounts.ts';
import { Journey } from '#infra/seed/journey.ts';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { eligibleAnswers } from '#infra/seed/steps/application.ts';
import { type Story, storyOf } from '#infra/seed/story.ts';
import { consentWording } from '#shared/application/form/declaration-form.ts';
import { type QuestionPage, type Section, sections } from '#shared/application/form/sections.ts';
import { formOf } from '#shared/engine/definitions.ts';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import { isAsked, linesIn, textIn } from '#shared/lib/forms/values.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { checkPage, PHONE, type Site } from '#tests/support/browser.ts';
import { type Hands, pointer, type Upload } from './hands.ts';

export function pdfNamed(title: string): Upload {
  return { name: 'scan.pdf', mimeType: 'application/pdf', buffer: samplePdf(title) };
}

/** Someone at the applicant's screens. `check` is told of each page, once it is filled in. */
export class Applying {
  constructor(
    readonly page: Page,
    readonly story: Story,
    readonly hands: Hands = pointer,
    readonly check: (name: string) => Promise<void> = async () => undefined,
  ) {}

  button(name: string): Promise<void> {
    return this.hands.press(this.page.getByRole('button', { name, exact: true }));
  }

  link(name: string): Promise<void> {
    return this.hands.press(this.page.getByRole('main').getByRole('link', { name }).first());
  }

  arrive(name: string): Promise<void> {
    return this.page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
  }

  type(label: string, text: string): Promise<void> {
    return this.hands.type(this.page.getByLabel(label, { exact: true }), text);
  }

  async register(email: string): Promise<void> {
    await this.type('Full name', this.story.directorName);
    await this.type('Email address', email);
    await this.type('Password', DEMO_PASSWORD);
    await this.check('register');
    await this.button('Create my account');
    await this.type('Code', LOCAL_CODE);
    await this.check('confirm');
    await this.button('Confirm my address');
  }

  /** Gives the new project's id. */
  async start(): Promise<number> {
    await this.type('What do you call this project?', this.story.projectName);
    await this.check('start');
    await this.button('Start');
    await this.arrive('Your application');
    return Number(/applications\/(\d+)/.exec(this.page.url())?.[1]);
  }

  async #answer(scope: Locator, fields: Fields, names: readonly string[], values: AnyValues): Promise<void> {
    for (const name of names) {
      const field = fields[name];
      if (!field || !values[name]?.length || !isAsked(field, values)) continue;
      if (field.kind === 'list') {
        for (const [index, line] of linesIn(values[name]).entries()) {
          await this.hands.press(scope.getByRole('button', { name: /^Add an?\w* / }));
          const group = scope.getByRole('group', { name: `${field.lineLabel} ${index + 1}` });
          await this.#answer(group, field.fields, Object.keys(field.fields), line);
        }
        continue;
      }
      const value = textIn(values[name]);
      const box = scope.locator(`[data-field="${name}"], [data-field$=".${name}"]`);
      const control = box.locator('input, select, textarea').first();
      const type = await control.evaluate((element: HTMLInputElement) => element.type);
      if (type === 'radio') await this.hands.choose(box, field.options?.[value] ?? value);
      else if (type === 'select-one') await this.hands.select(control, field.options?.[value] ?? value);
      else await this.hands.type(control, value);
    }
  }

  async fill({ title, path, form, names }: QuestionPage): Promise<void> {
    await this.arrive(title);
    const values = form === 'eligibility' ? eligibleAnswers : this.story;
    await this.#answer(this.page.getByRole('main'), formOf(form).fields, names, values);
    await this.check(path);
  }

  async section({ title, pages }: Section): Promise<void> {
    await this.link(title);
    for (const page of pages) {
      await this.fill(page);
      await this.button('Continue');
    }
    await this.arrive('Your application');
  }

  async sendDocument(files: Upload[]): Promise<void> {
    await this.hands.attach(this.page.getByLabel('Choose a file'), files);
    await this.button('Send this document');
  }

  /** Adds a PDF that bears its label to each document that is still needed. */
  async documents(title: string): Promise<void> {
    await this.link(title);
    await this.arrive(title);
    await this.page.getByRole('link', { name: 'Continue' }).waitFor();
    await this.check(title.toLowerCase().replaceAll(' ', '-'));
    const needed = this.page.getByRole('link').filter({ has: this.page.getByText('Needed', { exact: true }) });
    for (const row of await needed.allInnerTexts()) {
      const [label = ''] = row.split('\n');
      await this.link(label);
      await this.arrive(label);
      await this.sendDocument([pdfNamed(label)]);
      await this.arrive(title);
    }
    await this.link('Continue');
  }

  async declare(): Promise<void> {
    await this.link('Check, sign and send');
    await this.page.getByRole('link', { name: 'Go on to sign' }).waitFor();
    await this.check('check-answers');
    await this.link('Go on to sign');
    for (const wording of Object.values(consentWording)) await this.hands.tick(this.page.getByLabel(wording));
    await this.type('Your position in the business', 'Director');
    await this.type('Town or city where you are signing', 'Polokwane');
  }

  async #draw(name: string): Promise<void> {
    const group = this.page.getByRole('group', { name });
    await group.getByRole('button', { name: 'Draw it instead' }).click();
    const pad = group.getByRole('img');
    await pad.dragTo(pad, { sourcePosition: { x: 20, y: 60 }, targetPosition: { x: 200, y: 20 }, steps: 8 });
  }

  async signAndSend(): Promise<void> {
    const sign = (name: string, mark: string) =>
      this.hands.type(this.page.getByRole('group', { name }).getByRole('textbox'), mark);
    if (this.hands === pointer) await this.#draw('Your signature');
    else await sign('Your signature', this.story.directorName);
    await this.type('Full name of the first witness', 'Test witness');
    await sign('Signature of the first witness', 'Test witness');
    await this.check('declaration');
    await this.button('Send my application');
    await this.page.getByRole('heading', { name: 'We have your application' }).waitFor();
    await this.check('sent');
  }
}

export const documentLists = ['Documents for this order', 'Documents about your business'];

/** A new applicant registers and applies on screen, with real files. Their project is then at PROCESSINGLEAD. */
export async function registerAndApply(site: Site, viewport = PHONE): Promise<Journey> {
  const { fund } = site;
  const story = storyOf(9000, dateAt(fund.stack.clock.now().toISOString()));
  const email = `contractor${randomInt(1e9)}@demo.example`;
  const page = await site.visit('/', viewport);
  const applying = new Applying(page, story, pointer, (name) => checkPage(page, `apply-${name}`));
  await applying.link('Apply now');
  await applying.register(email);
  const id = await applying.start();
  await applying.check('task-list');
  for (const section of sections) await applying.section(section);
  for (const title of documentLists) await applying.documents(title);
  await applying.declare();
  await applying.signAndSend();
  await page.close();
  return new Journey(fund, await fund.signIn(email), id, story);
}
