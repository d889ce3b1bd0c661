import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { inBrowser, PHONE } from '#tests/support/browser.ts';
import { pdfNamed } from './steps/application.ts';

/** Writes to the device as the first release did, and loads the page again. `{ bytes, name, type }` becomes a File. */
async function leaveOnDevice(page: Page, entries: Record<string, unknown>): Promise<void> {
  await page.evaluate(async (json) => {
    const asFile = (_key, value) =>
      value?.bytes ? new File([Uint8Array.from(value.bytes)], value.name, value) : value;
    const opening = indexedDB.open('spfund');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('device', 'readwrite');
    for (const [key, value] of Object.entries(JSON.parse(json, asFile))) writing.objectStore('device').put(value, key);
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  }, JSON.stringify(entries));
  await page.reload();
}

inBrowser('work that the first release left unsent', (site) => {
  test("an applicant's answers and documents are sent, and a document that is being gathered is not", async () => {
    const journey = await site.fund.projectAt('AWAITINGAPPLICATION');
    const { applicant, id } = journey;
    const page = await site.visitAs(applicant, '/applications', PHONE);
    const pages = [
      { key: 'one', file: { bytes: [...pdfNamed('Bill').buffer], name: 'bill.pdf', type: 'application/pdf' } },
    ];
    await leaveOnDevice(page, {
      [`draft/${id}/application/sector`]: { value: 'Roofing', base: '', tried: ['Roof'] },
      [`outbox/${id}/bankConfirmation`]: { pages, status: 'gathering' },
      [`outbox/${id}/proofAddress`]: { pages, status: 'waiting', progress: 0, replaces: null, issuedOn: journey.today },
    });

    const held = async () =>
      (await applicant.call('POST /getdocumentdata', { body: { projectId: id } })).filter(({ file }) => file);
    await expect.poll(held).toMatchObject([{ slot: 'proofAddress', issuedOn: journey.today }]);
    await expect.poll(async () => (await journey.workspace(applicant)).forms.application?.sector).toBe('Roofing');
    await page.goto(`/applications/${id}/task/document/bankConfirmation`);
    await page.getByRole('button', { name: 'Remove bill.pdf' }).waitFor();
  });

  test("a visit's photo is sent, and a half-written answer to a question is shown", async () => {
    const journey = await site.fund.projectAt('AWAITINGVETTING');
    const manager = await site.fund.as('projectManager');
    const page = await site.visitAs(manager, '/desk', PHONE);
    const photo = await page.screenshot();
    await leaveOnDevice(page, {
      [`photo/${journey.id}/sitePhotoOne`]: { bytes: [...photo], name: 'site.png', type: 'image/png' },
    });
    const path = async () => String((await journey.workspace(manager)).forms.vetting?.sitePhotoOne);
    await expect.poll(path).toMatch(/\.png$/);
    expect(await manager.download(await path())).toEqual(photo);

    await journey.act(manager, 'ask', { reason: 'Who holds the keys?' });
    const [question] = await manager.call('GET /projects/{id}/questions', { params: journey.params });
    const phone = await site.visitAs(journey.applicant, `/applications/${journey.id}`, PHONE);
    await leaveOnDevice(phone, { [`answer/${journey.id}/${question.id}`]: 'The caretaker' });
    await expect.poll(() => phone.getByLabel('Your answer').inputValue()).toBe('The caretaker');
  });
});
