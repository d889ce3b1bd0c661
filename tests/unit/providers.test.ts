import { beforeEach, describe, expect, test } from 'vitest';
import { checkPerson } from '#functions/assessment/checks/providers/didit.ts';
import { checkAccount } from '#functions/assessment/checks/providers/paystack.ts';
import { type Answer, bankSays, registrySays, startProvider } from '#tests/support/provider.ts';

const server = await startProvider();
const provider = { url: server.url, key: 'a-test-key', timeoutMs: 30_000, pauseMs: 1 };

const account = { bankName: 'Absa', branchCode: '123456', accountNumber: '0012345678', accountHolder: 'Example Roofs' };
const company = { documentType: 'businessRegistrationNumber', documentNumber: '2018/000001/07' } as const;
const person = { fullName: 'Ṱhavhudzi Anna Muḓau', isPassport: false, number: '8001015009087', dateOfBirth: '' };
const [IDENTITY, FRAUD] = ['zaf_africa_national_id', 'zaf_fraud_prevention'];

const adapters = {
  bank: (given = provider) => checkAccount(given, account, company),
  identity: (given = provider) => checkPerson(given, 'deadAlive', person, '2026-12-01'),
  fraud: (given = provider) => checkPerson(given, 'fraudListing', person, '2026-12-01'),
};
const passes = { bank: bankSays(), identity: registrySays(IDENTITY, 'MATCH'), fraud: registrySays(FRAUD, 'NO_MATCH') };

const rejected = (message: string) => ({ status: 400, body: { status: false, message, data: { verified: false } } });
const listings = (fraud_listings: unknown) => ({ source_data: { fraud_listings } });
const nested = ({ body }: { body: object }) => ({ body: { database_validation: body } });

beforeEach(() => {
  server.asked.length = 0;
});

test.each<[keyof typeof adapters, string, Answer, string]>([
  ['bank', 'every flag is true', bankSays(), 'Clear'],
  ['bank', 'the account is closed', bankSays({ accountOpen: false }), 'Adverse'],
  ['bank', 'the holder differs', bankSays({ accountHolderMatch: false }), 'Adverse'],
  ['bank', 'it takes no credits', bankSays({ accountAcceptsCredits: false }), 'Adverse'],
  ['bank', 'a flag is missing', bankSays({ accountHolderMatch: undefined }), 'Needs review'],
  ['bank', 'a flag is text', bankSays({ verified: 'true' }), 'Needs review'],
  ['bank', 'it is unverified for no reason', bankSays({ verified: false }), 'Needs review'],
  ['bank', 'the number is bad', rejected('Account number is invalid'), 'Adverse'],
  ['bank', 'the bank checks personal accounts only', rejected('Account type is not supported'), 'Needs review'],
  ['bank', 'the request is refused for another reason', rejected('Unknown bank code'), 'Needs review'],
  ['identity', 'MATCH', passes.identity, 'Clear'],
  ['identity', "MATCH in the SDK's place", nested(passes.identity), 'Clear'],
  ['identity', 'NO_MATCH under Approved', registrySays(IDENTITY, 'NO_MATCH'), 'Adverse'],
  ['identity', 'DECEASED under Approved', nested(registrySays(IDENTITY, 'DECEASED')), 'Adverse'],
  ['identity', 'PARTIAL_MATCH', registrySays(IDENTITY, 'PARTIAL_MATCH'), 'Needs review'],
  ['identity', 'REGISTRY_UNAVAILABLE', registrySays(IDENTITY, 'REGISTRY_UNAVAILABLE'), 'Needs review'],
  ['identity', "another service's MATCH", registrySays(FRAUD, 'MATCH'), 'Needs review'],
  ['identity', 'Approved with no validation', { body: { status: 'Approved', validations: [] } }, 'Needs review'],
  ['fraud', 'NO_MATCH', passes.fraud, 'Clear'],
  ['fraud', 'MATCH with an empty list', registrySays(FRAUD, 'MATCH', listings([])), 'Clear'],
  ['fraud', 'a listing under Approved', registrySays(FRAUD, 'MATCH', listings([{ kind: 'Forgery' }])), 'Adverse'],
  ['fraud', 'a listing beside NO_MATCH', registrySays(FRAUD, 'NO_MATCH', listings(['Forgery'])), 'Adverse'],
  ['fraud', 'a listing as text', registrySays(FRAUD, 'NO_MATCH', listings('Forgery')), 'Needs review'],
  ['fraud', 'a bare MATCH', registrySays(FRAUD, 'MATCH'), 'Needs review'],
  ['fraud', 'REGISTRY_UNAVAILABLE', registrySays(FRAUD, 'REGISTRY_UNAVAILABLE', listings([])), 'Needs review'],
])('%s: %s', async (name, _when, answer, result) => {
  server.answer = () => answer;
  expect((await adapters[name]()).result).toBe(result);
  expect(server.asked).toHaveLength(1);
});

describe.each(['bank', 'identity', 'fraud'] as const)('when the %s check goes wrong', (name) => {
  const { body } = passes[name];

  test.each<[string, Answer, tries: number, detail: string]>([
    ['a 429', { status: 429, body }, 3, 'too busy'],
    ['a 502', { status: 502, body }, 3, 'HTTP 502'],
    ['a 403', { status: 403, body }, 1, 'credit'],
    ['a 401', { status: 401, body }, 1, 'key'],
    ['a redirect', { status: 307, body, headers: { location: '/elsewhere' } }, 1, 'HTTP 307'],
    ['half a body', { body: JSON.stringify(body).slice(0, -9) }, 1, 'could not be read'],
    ['a web page', { body: '<h1>OK</h1>' }, 1, 'could not be read'],
    ['null', { body: null }, 1, 'could not be read'],
  ])('%s needs review, even with a pass in its body', async (_what, answer, tries, detail) => {
    server.answer = () => answer;
    expect(await adapters[name]()).toMatchObject({ result: 'Needs review', detail: expect.stringContaining(detail) });
    expect(server.asked).toHaveLength(tries);
  });

  test('a second try can pass', async () => {
    server.answer = () => (server.asked.length === 1 ? { status: 502, body: '' } : passes[name]);
    expect((await adapters[name]()).result).toBe('Clear');
  });
});

test('Paystack is asked with the universal code, and leading zeros kept', async () => {
  server.answer = () => passes.bank;
  await adapters.bank();
  await checkAccount(provider, account, { documentType: 'identityNumber', documentNumber: person.number });
  expect(server.asked[0]).toMatchObject({ path: '/bank/validate', headers: { authorization: 'Bearer a-test-key' } });
  expect(server.asked[0]?.fields).toEqual({
    ...{ account_name: 'Example Roofs', account_number: '0012345678', account_type: 'business', bank_code: '632005' },
    ...{ country_code: 'ZA', document_type: 'businessRegistrationNumber', document_number: '2018/000001/07' },
  });
  expect(server.asked[1]?.fields).toMatchObject({ account_type: 'personal', document_type: 'identityNumber' });
});

test('Didit is sent the name and birth date for identity only, and never a passport', async () => {
  server.answer = () => passes.identity;
  await adapters.identity();
  await adapters.fraud();
  const foreign = await checkPerson(provider, 'deadAlive', { ...person, isPassport: true }, '2026-12-01');
  const common = { issuing_state: 'ZAF', consent: 'true', national_id: person.number };
  expect(server.asked[0]).toMatchObject({ path: '/v3/database-validation/', headers: { 'x-api-key': 'a-test-key' } });
  expect(server.asked.map(({ fields }) => fields)).toEqual([
    { ...common, services: IDENTITY, first_name: 'Ṱhavhudzi Anna', last_name: 'Muḓau', date_of_birth: '1980-01-01' },
    { ...common, services: FRAUD },
  ]);
  expect(foreign.result).toBe('Needs review');
});

test('a lookup that timed out is not paid for again', async () => {
  server.answer = () => 'silence';
  await adapters.bank({ ...provider, timeoutMs: 300 });
  expect(server.asked.length).toBeLessThanOrEqual(1);
});

// Last, because a request that was given up on can still reach the server afterwards.
test.each(['bank', 'identity', 'fraud'] as const)('a time-out of the %s check needs review', async (name) => {
  server.answer = () => 'silence';
  const verdict = await adapters[name]({ ...provider, timeoutMs: 30 });
  expect(verdict).toMatchObject({ result: 'Needs review', detail: expect.stringContaining('did not answer') });
});
