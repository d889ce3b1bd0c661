import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '#infra/paths.ts';
import { Journey } from '#infra/seed/journey.ts';
import { settle } from '#infra/seed/repayment.ts';
import { storyOf } from '#infra/seed/story.ts';
import { scratchFolder, startFund } from '#tests/support/fund.ts';

/**
 * The fixture is a stopped data folder in format 1, with the API's answers of the day beside it. It holds one repaying
 * project and one draft, both invented. Never make it again: a later format gets a fixture of its own.
 */
const dataFolder = scratchFolder();
execFileSync('tar', ['-xzf', join(packageRoot, 'tests/fixtures/format-1.tar.gz'), '-C', dataFolder]);
const then = JSON.parse(readFileSync(join(dataFolder, 'answers.json'), 'utf8'));

const fund = await startFund({ dataFolder });
fund.stack.clock.set(then.at);
const applicant = await fund.as('applicant');
const auditor = await fund.as('auditor');

test('every answer that format 1 gave is given again, with nothing missing', async () => {
  expect(then.answers.length).toBeGreaterThan(10);
  for (const { who, route, request, body } of then.answers) {
    expect(await (await fund.as(who)).call(route, request), route).toMatchObject(body);
  }
});

test('its files are whole', async () => {
  const made = await auditor.call('GET /projects/{id}/pdfs', { params: { id: then.paidId } });
  const slots = await auditor.call('POST /getdocumentdata', { body: { projectId: then.paidId } });
  const files = [...made, ...slots].flatMap(({ file }) => file ?? []);
  expect(files.length).toBeGreaterThan(20);
  for (const { path, sha256 } of files)
    expect(
      createHash('sha256')
        .update(await auditor.download(path))
        .digest('hex'),
    ).toBe(sha256);
});

test('its projects go on from where they were', async () => {
  const story = storyOf(1, then.at.slice(0, 10));
  const paid = new Journey(fund, applicant, then.paidId, story);
  await settle(paid);
  expect(await paid.stage()).toBe('SETTLED');
  await auditor.call('GET /projectfiles/{id}', { params: paid.params });
  await fund.stack.workflow.idle();
  expect((await auditor.call('GET /projectfiles/{id}', { params: paid.params })).status).toBe('ready');

  expect(await (await new Journey(fund, applicant, then.draftId, story).to('PROCESSINGLEAD')).stage()).toBe(
    'PROCESSINGLEAD',
  );
});
