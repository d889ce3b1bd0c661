import type { Locator, Page } from 'playwright-core';
import type { Journey } from '#infra/seed/journey.ts';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { paymentsOfProject, supplierNamed } from '#infra/seed/steps/payments.ts';
import type { Payee } from '#shared/money/drawdowns/forms.ts';
import { checkPage } from '#tests/support/browser.ts';
import type { BrowserStep, BrowserSteps } from './step.ts';

export async function attach(scope: Page | Locator, field: string, title: string): Promise<void> {
  const group = scope.locator(`[data-field="${field}"]`);
  const buffer = Buffer.from(samplePdf(title, 'A test', 'Invented'));
  await group.locator('input[type=file]').setInputFiles({ name: `${title}.pdf`, mimeType: 'application/pdf', buffer });
  await group.getByRole('button', { name: 'View the file' }).waitFor();
}

/** Presses the open dialog's button, and waits for the change to be made. */
export async function confirm(page: Page, name: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name, exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

export async function signInDialog(page: Page, opener: string, button = opener): Promise<void> {
  await page.getByRole('button', { name: opener, exact: true }).click();
  await page.getByRole('dialog').getByLabel('Type your full name').fill('A Signer');
  await confirm(page, button);
}

/** Presses a button that makes a move with no dialog. */
export async function press(page: Page, name: string): Promise<void> {
  const moved = page.waitForResponse((reply) => reply.url().endsWith('/actions') && reply.ok());
  await page.getByRole('button', { name, exact: true }).click();
  await moved;
}

export async function saveAccount(page: Page, payee: Payee): Promise<void> {
  await page.getByLabel('Bank', { exact: true }).selectOption(payee.bankName);
  await page.getByLabel('Name on the account').fill(payee.accountHolder);
  await page.getByLabel('Account number').fill(payee.accountNo);
  await page.getByLabel('Current or cheque').check();
  await attach(page, 'bankLetter', 'Bank letter');
  await checkPage(page, 'payment-supplier');
  await page.getByRole('button', { name: 'Save this supplier' }).click();
  await page.getByRole('article', { name: payee.beneficiaryCompanyName }).waitFor();
}

export async function addSupplier(page: Page, payee: Payee): Promise<void> {
  await page.getByRole('button', { name: 'Add a supplier' }).click();
  await page.getByLabel('Supplier’s name').fill(payee.beneficiaryCompanyName);
  await page.getByLabel('Amount to pay').fill(payee.capitalAmount);
  await page.getByLabel('Quote or invoice number').fill(payee.invoiceNumber);
  await attach(page, 'quote', 'Quote');
  await saveAccount(page, payee);
}

export async function sendRequest(page: Page): Promise<void> {
  await page.getByLabel('Type your full name').fill('An Applicant');
  await checkPage(page, 'payment-request');
  await press(page, 'Sign and send the request');
  await page.getByRole('heading', { name: 'Payments', level: 1 }).waitFor();
}

export async function addProof(page: Page, payee: Locator): Promise<void> {
  await payee.getByRole('button', { name: 'Add the proof' }).click();
  await attach(page.getByRole('dialog'), 'proof', 'Proof');
  await confirm(page, 'Record as paid');
}

async function openPayments(journey: Journey) {
  const { drawdowns } = await paymentsOfProject(journey, await journey.as('financeOfficer'));
  return drawdowns.at(-1)?.payments ?? [];
}

export async function checkTask(page: Page, name: string): Promise<void> {
  await page.getByRole('heading', { name: /^Drawdown \d/ }).waitFor();
  await checkPage(page, name);
}

function signing(name: string, button: string): BrowserStep {
  return async (page) => {
    await checkTask(page, name);
    await signInDialog(page, button);
  };
}

export async function releaseByHand(page: Page): Promise<void> {
  await checkTask(page, 'payment-release');
  await page.getByRole('button', { name: 'Release to pay by hand' }).click();
  await confirm(page, 'Release to pay by hand');
}

export async function addProofs(page: Page, journey: Journey): Promise<void> {
  await checkTask(page, 'payment-proofs');
  for (const { payeeName, state } of await openPayments(journey)) {
    if (state === 'released') await addProof(page, page.getByRole('article', { name: payeeName }));
  }
}

export const paymentSteps: BrowserSteps = {
  AWAITINGREQUESTFORPAYMENT: async (page, journey) => {
    await addSupplier(page, supplierNamed('Example Bricks', '25 000', `Q-${journey.id}`));
    await sendRequest(page);
  },

  AWAITINGREQUESTFORPAYMENTAPPROVAL: signing('payment-approval', 'Approve the request'),

  AWAITINGDRAWDOWNCREATION: async (page) => {
    await page.getByLabel('What the money buys').fill('Materials for the first phase.');
    await checkTask(page, 'payment-notice');
    await press(page, 'Issue the notice');
  },

  AWAITINGPAYMENTINSTRUCTION: async (page, journey) => {
    await checkTask(page, 'payment-instruction');
    for (const { payeeName, review } of await openPayments(journey)) {
      if (review?.isVerified) continue;
      await page.getByRole('article', { name: payeeName }).getByRole('button', { name: 'Record a check' }).click();
      await page.getByRole('dialog').getByLabel('Clear', { exact: true }).check();
      await attach(page.getByRole('dialog'), 'evidence', 'Confirmation');
      await confirm(page, 'Record the result');
    }
    await signInDialog(page, 'Sign the instruction');
  },

  REVIEWANDAPPROVEINSTRUCTION: signing('payment-review', 'Approve the instruction'),

  INSTRUCTIONFINALAPPROVAL: signing('payment-final-approval', 'Give final approval'),

  PENDINGPAYMENT: async (page) => {
    await releaseByHand(page);
    await press(page, 'Go on to the proofs');
  },

  AWIATINGPOP: async (page, journey) => {
    await addProofs(page, journey);
    await press(page, 'Finish the drawdown');
  },
};
