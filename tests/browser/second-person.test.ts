import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { checkPage, inBrowser, PHONE } from '#tests/support/browser.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

async function pressInDialog(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

inBrowser('the second person', (site) => {
  const { fund } = site;

  test('an administrator proposes and withdraws, a signer confirms and refuses, and the log shows it all', async () => {
    await fund.saveSettings({ needsSecondPerson: true });
    const administrator = await fund.as('administrator');
    await administrator.call('POST /settings', { body: { quorum: 2 } });
    const page = await site.visitAs(administrator, '/desk/settings/prices');
    await page.getByLabel('Legal fee').fill('3 000');
    await page.getByLabel('Reason for the change').first().fill('Board decision');
    await press(page, 'Save prices');
    await page.getByRole('link', { name: 'A change to prices' }).waitFor();
    await checkPage(page, 'approvals-proposed');
    await page.getByRole('link', { name: 'confirm it' }).click();
    await press(page, 'Withdraw');
    await pressInDialog(page, 'Withdraw');

    const newcomer = await fund.newPerson();
    await administrator.call('POST /users/updateuserrole', {
      body: { email: newcomer.user.email, userType: ['fundManager'] },
    });
    const body = { email: 'alias@demo.example', fullName: 'An alias', password: 'chosen-by-the-admin-1' };
    await administrator.call('POST /users/updateuserrole', { body: { ...body, userType: ['chiefExecutive'] } });
    const theirs = await site.visitAs(newcomer, '/desk', PHONE);
    await theirs.getByText('Your role as fund manager waits for a second person').waitFor();
    await checkPage(theirs, 'approvals-appointee');

    const phone = await site.visitAs(fund.as('chiefExecutive'), '/desk', PHONE);
    await phone.getByRole('link', { name: 'A change to prices' }).waitFor();
    await checkPage(phone, 'approvals-my-work');
    await phone.getByRole('link', { name: 'A change to prices' }).click();
    expect(await phone.getByRole('row', { name: /Legal fee/ }).innerText()).toMatch(/2\s500.*3\s000/s);
    await phone.getByText("chose this account's first password").waitFor();
    await checkPage(phone, 'approvals-waiting-phone');
    await phone.setViewportSize(page.viewportSize() ?? PHONE);
    await checkPage(phone, 'approvals-waiting');
    await press(phone, 'Confirm');
    await pressInDialog(phone, 'Confirm');
    await press(phone, 'Refuse');
    await phone.getByLabel('Why do you refuse it?').fill('I have not met them');
    await pressInDialog(phone, 'Refuse');
    expect(await administrator.call('GET /settings', {})).toMatchObject({ quorum: 3, prices: { legalFee: '3000.00' } });

    await phone.getByRole('link', { name: 'Log of changes' }).click();
    await phone.getByText('The chain holds').waitFor();
    await phone.getByText('I have not met them').waitFor();
    await checkPage(phone, 'approvals-log');
    await phone.setViewportSize(PHONE);
    await checkPage(phone, 'approvals-log-phone');
  });
});
