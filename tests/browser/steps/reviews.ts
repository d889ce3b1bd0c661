import type { Locator, Page } from 'playwright-core';
import { writtenReviews } from '#shared/assessment/written-reviews.ts';
import { checkPage } from '#tests/support/browser.ts';
import type { BrowserStep, BrowserSteps } from './step.ts';

/** Presses the task's main button, and waits for the fund to take the decision. */
export async function decide(page: Page, name: string): Promise<void> {
  const taken = page.waitForResponse(
    (reply) => reply.url().endsWith('/actions') && reply.request().method() === 'POST',
  );
  await page.getByRole('button', { name, exact: true }).click();
  const reply = await taken;
  if (!reply.ok()) throw new Error(`"${name}" was refused: ${await reply.text()}`);
}

export async function openVisit(page: Page, title: string | RegExp): Promise<Locator> {
  const heading = page.getByRole('heading', { name: title });
  await heading.getByRole('button').click();
  return heading.locator('..');
}

export function signAsHost(visit: Locator, name: string): Promise<void> {
  return visit.getByRole('group', { name: 'Their signature' }).getByRole('textbox').fill(name);
}

export async function castVote(page: Page, choice: 'For' | 'Against'): Promise<void> {
  await page.getByRole('radio', { name: choice, exact: true }).check();
  await decide(page, 'Cast my vote');
  await page.getByText(`You voted ${choice.toLowerCase()}.`).waitFor();
}

/** A step that is one answer in words, and then its button. */
function writing(name: string, label: string, words: string, button: string): BrowserStep {
  return async (page) => {
    await page.getByRole('textbox', { name: label, exact: true }).fill(words);
    await page.getByText('Saved', { exact: true }).waitFor();
    await checkPage(page, name);
    await decide(page, button);
  };
}

/** Every written review is passed in the same way, so adding one needs no change here. */
const writtenSteps: BrowserSteps = Object.fromEntries(
  Object.entries(writtenReviews).map(([stage, { form, advanceLabel }]) => {
    const remark = Object.values(form.fields).find((field) => field.remark);
    return [stage, writing(form.kind, remark.label, 'It is acceptable.', advanceLabel)];
  }),
);

function assessing(name: string, label: string): BrowserStep {
  return async (page, journey, site) => {
    await page.getByRole('textbox', { name: label }).waitFor();
    for (const select of await page.getByRole('combobox', { name: /, verified$/ }).all()) {
      if ((await select.inputValue()) === '') await select.selectOption('Verified');
    }
    await writing(name, label, 'The risk is acceptable.', 'Submit the assessment')(page, journey, site);
  };
}

export const reviewSteps: BrowserSteps = {
  ...writtenSteps,
  AWAITINGVETTING: async (page) => {
    await signAsHost(await openVisit(page, 'Site visit'), 'A site agent');
    await checkPage(page, 'vetting');
    await signAsHost(await openVisit(page, 'Client visit'), 'The director');
    for (const heading of await page.getByRole('heading', { name: 'Supplier visit' }).all()) {
      await heading.getByRole('button').click();
      await signAsHost(heading.locator('..'), 'A yard manager');
    }
    await decide(page, 'Submit the visits');
  },
  INITIALRISK: assessing('initial-risk', 'Overall view of the risk'),
  PRESENTINGINITIALRISK: async (page, journey, site) => {
    await page.getByRole('button', { name: 'Add: The buyer pays late' }).click();
    await page.getByRole('combobox', { name: 'Impact' }).selectOption('High');
    await page.getByRole('combobox', { name: 'Likelihood' }).selectOption('Medium');
    await page.getByLabel('What reduces it?').fill('Cession of the claim');
    await page.getByRole('cell', { name: 'Medium priority: risk 1' }).waitFor();
    await writing(
      'risk-matrix',
      'Comment on the risks',
      'Late payment is the main risk.',
      'Send to the risk committee',
    )(page, journey, site);
  },
  TECMEETING: writing('technical-meeting', 'Minutes', 'The plan was agreed.', 'Submit the minutes'),
  AWAITINGBRIEF: writing('brief', 'What the funding achieves first', 'Materials on site.', 'Submit the brief'),
  AWAITINGFINALRISK: assessing('final-risk', 'Final view of the risk'),
  AWAITINGFINANCIALANALYSIS: writing('analysis', 'Analysis', 'The margin carries the funding.', 'Submit the analysis'),
  FMRECCOMENDATION: writing('recommendation', 'Recommendation', 'Fund it.', 'Send to the committee'),
  AWAITINGCIC: async (page, journey) => {
    for (const name of ['committeeMember2', 'committeeMember3'] as const) {
      await journey.act(await journey.as(name), 'vote', { vote: 'for' }, 'AWAITINGCIC');
    }
    await castVote(page, 'For');
    await checkPage(page, 'vote');
    await decide(page, 'Close the vote');
  },
  CICRECOMENDATION: async (page, journey, site) => {
    await page.getByRole('button', { name: 'Add a condition' }).click();
    await page.getByRole('textbox', { name: 'Condition' }).fill('The site is insured.');
    await writing('resolution', 'Resolution', 'Approved as recommended.', 'Approve the funding')(page, journey, site);
  },
};
