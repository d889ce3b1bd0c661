import { createHash } from 'node:crypto';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { staticName } from '#shared/lib/files/names.ts';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund();
const { scanner } = fund.stack.s3;
const applicant = await fund.as('applicant');
const pdf = samplePdf('A bank letter');
const MB = 1024 * 1024;

const unscanned = scanner.verdictFor;
afterEach(() => {
  scanner.verdictFor = unscanned;
});

function multipart(name, bytes, who = applicant, headers = {}) {
  const body = new FormData();
  body.set('file', new Blob([bytes]), name);
  return who.send('POST /uploaduserfile', { body, headers });
}

async function begin(name = 'scan.pdf') {
  const { upload, url, fields } = await applicant.call('POST /uploads', { body: { name, size: 100 } });
  const post = async (bytes) => {
    const body = new FormData();
    for (const [field, value] of Object.entries(fields)) body.set(field, value);
    body.set('file', new Blob([bytes]), 'upload');
    expect((await fetch(url, { method: 'POST', body })).ok).toBe(true);
  };
  const complete = (who = applicant) => who.send('POST /uploads/{upload}/complete', { params: { upload } });
  const completed = async () => {
    await expect.poll(async () => (await complete()).body.status).not.toBe('scanning');
    return complete();
  };
  return { post, complete, completed };
}

const padded = (size) => Buffer.concat([pdf, Buffer.alloc(size - pdf.length, ' ')]);

test('a file goes up by a signed link, is hashed, and comes back byte for byte', async () => {
  const upload = await begin('C:\\fakepath\\Ṱhavhudzi "letter" (1).PDF');
  expect((await upload.complete()).status).toBe(409);
  await upload.post(pdf);
  const { file } = (await upload.completed()).body;
  const sha256 = createHash('sha256').update(pdf).digest('hex');
  expect(file).toMatchObject({
    name: 'Ṱhavhudzi "letter" (1).PDF',
    sha256,
    scan: 'notScanned',
    userId: applicant.user.id,
  });
  expect(await applicant.download(file.path)).toEqual(pdf);
  expect(await (await fund.as('riskOfficer')).download(file.path)).toEqual(pdf);

  const { url } = await applicant.call('POST /static/{name}', { params: { name: staticName(file.path) }, body: {} });
  for (const altered of [url.split('?')[0], url.replace('Expires=300', 'Expires=3000')]) {
    expect((await fetch(altered)).status).toBe(403);
  }

  expect((await (await fund.as('riskOfficer')).send('POST /static/{name}', { params: { name: file.id } })).status).toBe(
    404,
  );
  const other = await fund.as('applicant2');
  expect((await upload.complete(other)).status).toBe(404);
  for (const name of [file.path.split('/').at(-1), file.id]) {
    expect((await other.send('POST /static/{name}', { params: { name } })).status).toBe(404);
  }
});

test('a file is judged by its content, whatever its name', async () => {
  const heic = Buffer.concat([
    Buffer.from('00000018', 'hex'),
    Buffer.from('ftypheic\0\0\0\0mif1heic'),
    Buffer.alloc(64),
  ]);
  expect((await multipart('site.jpg', heic)).body).toMatchObject({ name: 'site.heic', contentType: 'image/heic' });
  expect((await multipart('letter', Buffer.concat([Buffer.from('\ufeff\r\n'), pdf]))).body.name).toBe('letter.pdf');
  expect((await multipart('bank.CSV', Buffer.from('\ufeffDate;Amount\r\n', 'utf16le'))).body.contentType).toBe(
    'text/csv',
  );

  const disguised = [
    ['invoice.pdf', Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)])],
    ['invoice.pdf', Buffer.from('<html><script>alert(1)</script>%PDF-1.4')],
    ['list.csv', Buffer.from('<!doctype html><p>Hello')],
    ['photo.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ];
  for (const [name, bytes] of disguised) {
    expect((await multipart(name, bytes)).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining('Save it as a PDF'),
    });
  }
  expect((await multipart('empty.pdf', Buffer.alloc(0))).body).toMatchObject({
    status: 422,
    detail: expect.stringContaining('empty'),
  });
  expect((await applicant.send('POST /uploaduserfile', { body: { file: 'x' } })).status).toBe(400);
});

test('one byte over either size limit is refused, and the message states the limit', async () => {
  expect((await multipart('big.pdf', padded(4 * MB))).status).toBe(200);
  expect((await multipart('big.pdf', padded(4 * MB + 1))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('4 MB'),
  });

  const tooLarge = { status: 413, detail: expect.stringContaining('50 MB') };
  expect((await applicant.send('POST /uploads', { body: { name: 'big.pdf', size: 50 * MB + 1 } })).body).toMatchObject(
    tooLarge,
  );
  const understated = await begin();
  await understated.post(padded(50 * MB + 1));
  expect((await understated.complete()).body).toMatchObject(tooLarge);
});

test('only staff may name another owner', async () => {
  const other = await fund.as('applicant2');
  const forApplicant = { userId: String(applicant.user.id) };
  expect((await multipart('a.pdf', pdf, other, forApplicant)).status).toBe(403);
  expect((await multipart('a.pdf', pdf, await fund.as('applicationOfficer'), forApplicant)).body.userId).toBe(
    applicant.user.id,
  );
});

test('a file waits for a late verdict, and a harmful one is never stored', async () => {
  let giveVerdict = (_verdict) => {};
  scanner.verdictFor = () =>
    new Promise((resolve) => {
      giveVerdict = resolve;
    });
  const upload = await begin();
  await upload.post(pdf);
  expect((await upload.complete()).body).toEqual({ status: 'scanning', file: null });
  giveVerdict('THREATS_FOUND');
  expect((await upload.completed()).body).toMatchObject({ status: 422, detail: expect.stringContaining('virus') });
});

test('a scanner that is silent for ten minutes, or that fails, is logged as an error', async () => {
  const errors = () => fund.logs.filter((line) => line.includes('"level":"ERROR"')).join();
  scanner.verdictFor = () => new Promise(() => {});
  const upload = await begin();
  await upload.post(pdf);
  expect((await upload.complete()).body.status).toBe('scanning');
  fund.stack.clock.advance({ minutes: 11 });
  onTestFinished(() => fund.stack.clock.reset());
  expect((await upload.complete()).body).toMatchObject({ status: 503, detail: expect.stringContaining('virus check') });
  await expect.poll(errors).toContain('not answering');

  scanner.verdictFor = async () => 'FAILED';
  expect((await multipart('letter.pdf', pdf)).body.scan).toBe('notScanned');
  await expect.poll(errors).toContain('without a virus check');
});

test('a file that is replaced after its scan does not inherit the verdict', async () => {
  const harmful = samplePdf('Swapped in');
  scanner.verdictFor = async () => 'NO_THREATS_FOUND';
  const [stored, swapped] = [await begin(), await begin()];
  await swapped.post(pdf);
  await stored.post(pdf);
  const { file } = (await stored.completed()).body;
  expect(file.scan).toBe('clean');

  scanner.verdictFor = () => new Promise(() => {});
  await Promise.all([stored.post(harmful), swapped.post(harmful)]);
  expect((await swapped.complete()).body.status).toBe('scanning');
  expect((await stored.complete()).body.file).toEqual(file);
  expect(await applicant.download(file.path)).toEqual(pdf);
});

test('a file that the scanner cannot open is kept, and marked so', async () => {
  scanner.verdictFor = async () => 'UNSUPPORTED';
  expect((await multipart('locked.pdf', pdf)).body.scan).toBe('unscannable');
});

test('a project holds 1 000 files and no more, and none of another applicant', async () => {
  const journey = await fund.projectAt('AWAITINGAPPLICATION');
  const attach = (fileId, moreFileIds = []) =>
    journey.applicant.send('POST /uploaddocumentdata', {
      body: { projectId: journey.id, slot: 'suppliersQ', fileId, moreFileIds },
    });
  expect((await attach((await multipart('a.pdf', pdf)).body.id)).status).toBe(422);

  const ids = [];
  for (let count = 0; count < 50; count++)
    ids.push((await multipart('Supplier quote, scanned.pdf', pdf, journey.applicant)).body.id);
  for (let version = 0; version < 20; version++) expect((await attach(ids[version], ids)).status).toBe(200);
  expect((await attach(ids[0])).body).toMatchObject({ status: 413, detail: expect.stringContaining('1 000 files') });
  const body = { projectId: journey.id, slot: 'suppliersQ', fileId: ids[0] };
  expect((await (await fund.as('applicationOfficer')).send('POST /uploaddocumentdata', { body })).status).toBe(200);
});
