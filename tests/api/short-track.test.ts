import { expect, test } from 'vitest';
import { startFund } from '#tests/support/fund.ts';
import { wordsOfPdf } from '#tests/support/pdf-words.ts';

const fund = await startFund();
const auditor = await fund.as('auditor');

test('on the short track, the later reviews and the paper do without the skipped ones', async () => {
  const skips = ['AWAITINGVETTING', 'INITIALRISK', 'PRESENTINGINITIALRISK', 'ERC'] as const;
  await (await fund.as('administrator')).call('POST /settings', {
    body: { shortTrack: { isOn: true, skips: [...skips] } },
  });
  const journey = await fund.projectAt('VERIFIEDDOCUMENTSFM', { fundingAmount: '90000.00' });
  expect(await journey.next()).toBe('FMPROJECTVIABILITY');
  await journey.to('AWAITINGCIC');
  const { params } = journey;
  const { forms } = await journey.workspace(auditor);
  expect(forms.initialRisk).toBeUndefined();
  expect(forms.finalRisk).toMatchObject({ ownersIDVerification: 'Yes' });
  expect(forms.riskMatrix).toMatchObject({
    InitialQualitativeComment: '',
    FinalQualitativeComment: expect.stringContaining('no new risk'),
  });
  const paper = (await auditor.call('GET /projects/{id}/pdfs', { params })).find(
    ({ title }) => title === 'Committee paper',
  );
  expect(await wordsOfPdf(await auditor.download(paper?.file.path ?? ''))).toContain(
    'Visits This step was left out for this project.',
  );
});
