import { expect, test } from 'vitest';
import { checkPage, inBrowser, PHONE } from '#tests/support/browser.ts';

inBrowser(
  'products',
  (site) => {
    const { fund } = site;

    test('an administrator copies a product, sees its dates move, and cannot break a control', async () => {
      const page = await site.visitAs(fund.as('administrator'), '/desk/settings/products');
      await page.getByRole('link', { name: 'Make a copy of Express' }).waitFor();
      await checkPage(page, 'products-list');
      await page.getByRole('link', { name: 'Make a copy of Express' }).click();
      await page.getByLabel('Name', { exact: true }).fill('Mining supplies');
      await page.getByLabel('Working hours for “Verify the deal”').fill('6');
      await page.getByLabel('How “Screen the application” is done').selectOption('By hand');
      await page.getByText('12 hours').waitFor();

      await page.getByLabel('Master loan agreement').uncheck();
      await page.getByText('breaks the control that the client signs').waitFor();
      await page.getByRole('button', { name: 'Save product' }).click();
      await page.getByText('One thing needs your attention').waitFor();
      await page.getByLabel('Master loan agreement').check();
      await page.getByRole('button', { name: 'Add a document' }).click();
      const added = page.getByRole('group', { name: 'Document 1' });
      await added.getByLabel('Name').fill('Mining permit');
      await added.getByLabel('Asked for with').selectOption('Every business');
      await checkPage(page, 'products-editor');
      await page.getByRole('button', { name: 'Save product' }).click();
      await page.getByRole('link', { name: 'A change to the product “Mining supplies”' }).click();
      await page
        .getByRole('row', { name: /Mining permit/ })
        .first()
        .waitFor();
      await checkPage(page, 'products-proposed');

      await page.goto('/desk/settings/products/sideBySide');
      await page.getByLabel('How “Vetting visits” is done').selectOption('Left out');
      await checkPage(page, 'products-side-by-side');
      await page.setViewportSize(PHONE);
      await checkPage(page, 'products-editor-phone');
    });

    test('a fund manager sees what a move would do, and makes it', async () => {
      const { params } = await fund.projectAt('verifyDeal', { product: 'express' });
      const page = await site.visitAs(fund.as('fundManager'), `/desk/projects/${params.id}`, PHONE);
      await page.getByRole('button', { name: 'More' }).click();
      await page.getByRole('button', { name: 'Move to another product' }).click();
      const dialog = page.getByRole('dialog');
      await dialog.getByLabel('Side by side').check();
      await dialog.getByText('It goes back to the applicant').waitFor();
      await dialog.getByLabel('The reason').fill('The order has become a contract.');
      await checkPage(page, 'products-move');
      await dialog.getByRole('button', { name: 'Move it' }).click();
      await dialog.waitFor({ state: 'detached' });
      const project = await (await fund.as('auditor')).call('GET /projects/getprojectbyid/{id}', { params });
      expect(project.product).toBe('sideBySide');
    });
  },
  { isNew: true },
);
