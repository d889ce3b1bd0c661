import { expect, test } from 'vitest';
import { straightPath } from '#shared/project/paths.ts';
import { inBrowser } from '#tests/support/browser.ts';
import { expectDocumentsIntact, registerAndApply } from './steps/application.ts';
import { Office } from './steps/walk.ts';

inBrowser('the whole journey on Standard', (site) => {
  test('a new applicant applies on a phone, and each role in turn takes the project to PAID', async ({ task }) => {
    const journey = await registerAndApply(site);
    expect(await journey.stage()).toBe('PROCESSINGLEAD');
    const { applicant, params } = journey;
    const project = await applicant.call('GET /projects/getprojectbyid/{id}', { params });
    expect(project.declarationSignature).toMatch(/^data:image\/png/);
    expect(await applicant.call('GET /projects/{id}/pdfs', { params })).toMatchObject([{ key: 'application' }]);
    await expectDocumentsIntact(journey);

    const standard = await new Office(site).takeToPaid(journey);

    const auditor = await site.fund.as('auditor');
    const history = await auditor.call('GET /projects/{id}/history', { params, query: { limit: 500 } });
    expect(history.filter(({ from, to }) => from !== to).map(({ to }) => to)).toEqual(straightPath);
    task.meta.efforts = { standard };
  }, 1_800_000);
});
