import { expect, test } from 'vitest';
import { API_PREFIX } from '#shared/lib/api/route.ts';
import { startFund } from '#tests/support/fund.ts';
import { everyRole, expectedAccess } from './expected-access.ts';

const fund = await startFund();

/** At a final stage no call can change it, so one project serves every route and every role. */
const journey = await fund.projectAt('SCREENING');
await journey.act(journey.applicant, 'withdraw');
const owner = journey.applicant;
const file = await journey.uploadSample(owner, 'A private document');

const NOBODY = 987_654;
const ABOUT_A_USER =
  /^\w+ \/(users\/(\{id\}|updateuser\/|projectlist\/|projectmanager\/)|verif(yuser|ications)|privacy)/;

/** A request about the applicant's own project, file or account, or about ones that don't exist. */
function requestFor(route: string, isReal = true) {
  const [projectId, userId, fileId] = isReal ? [journey.id, owner.user.id, file.id] : [NOBODY, NOBODY, NOBODY];
  const id = ABOUT_A_USER.test(route) ? userId : projectId;
  const others = { status: 'SCREENING', form: 'application', payment: '1', upload: 'none', key: 'application' };
  const params = new Proxy(
    { id, userId, name: isReal ? file.path.split('/').at(-1) : '1-none.pdf', ...others },
    { get: (given, name) => given[name] ?? 1 },
  );
  const body = {
    id,
    projectId,
    userId,
    slot: 'cpo',
    fileId,
    action: 'sendBack',
    from: 'SCREENING',
    answer: 'No',
    note: 'A note',
  };
  return { params, body: route.startsWith('GET') ? undefined : body };
}

const guarded = [...expectedAccess].filter(([, who]) => who !== 'public');

test('every route has an expected access, and no other', async () => {
  const { paths } = Object(await fund.stranger.call('GET /openapi.json', {}));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(Object(methods)).map((method) => `${method.toUpperCase()} ${path.replace(API_PREFIX, '')}`),
  );
  expect([...expectedAccess.keys()].sort()).toEqual(routes.sort());
});

test('a stranger gets only the public routes', async () => {
  const wrong = [];
  for (const [route, who] of expectedAccess) {
    const { status } = await fund.stranger.send(route, requestFor(route));
    if ((status === 401) === (who === 'public') || status >= 500) wrong.push(`${route}: ${status}`);
  }
  expect(wrong).toEqual([]);
});

test("to another applicant, someone's project, file or account is the same as one that doesn't exist", async () => {
  const other = await fund.as('applicant2');
  const wrong = [];
  const aboutSomething = guarded.filter(([route]) =>
    /\{|projectupdate|documentdata|bankingdocs|createproject/.test(route),
  );
  for (const [route] of aboutSomething) {
    const [real, absent] = [
      await other.send(route, requestFor(route)),
      await other.send(route, requestFor(route, false)),
    ];
    const words = ({ status, body }) => `${status} ${body.detail?.replace(/\d+/g, '')}`;
    if (![403, 404, 422].includes(real.status) || words(real) !== words(absent))
      wrong.push(`${route}: ${words(real)} / ${words(absent)}`);
  }
  expect(wrong).toEqual([]);
});

/** These would end the sessions that the rest of the test uses, so the permitted role aims them at nobody. */
const CLOSING = /^DELETE|resetmfa|erase/;

test.each(everyRole)('%s gets past the door of exactly their own routes', async (role) => {
  const person = await journey.as(role);
  const wrong = [];
  for (const [route, who] of guarded) {
    const isAllowed = who.includes(role);
    const { status, body } = await person.send(route, requestFor(route, !(isAllowed && CLOSING.test(route))));
    const isTurnedAway = status === 403 && /^(Your roles do not allow this\.|Nobody acts as staff)/.test(body.detail);
    if (isTurnedAway === isAllowed || status === 401 || status >= 500) wrong.push(`${route}: ${status} ${body.detail}`);
  }
  expect(wrong).toEqual([]);
});

test('only the assigned manager acts as one, and nobody is staff on their own application', async () => {
  const project = await fund.projectAt('AWAITINGVETTING');
  const vet = (who) => who.send('POST /projects/submitvetting/{id}', { params: project.params, body: {} });
  expect((await vet(await fund.newPerson('projectManager'))).body).toMatchObject({
    status: 403,
    detail: expect.stringContaining('assigned'),
  });

  const { email } = project.applicant.user;
  const userType = ['applicant', 'fundManager', 'riskOfficer'];
  await fund.appoint(email, userType);
  const { params } = project;
  const decline = { action: 'decline', from: 'AWAITINGVETTING', reason: 'My own' };
  expect((await project.applicant.send('POST /projects/{id}/actions', { params, body: decline })).status).toBe(403);
  const staffOnly = guarded.filter(
    ([route, who]) => /^GET \/project.*\{id\}/.test(route) && !who.includes('applicant'),
  );
  const statuses = await Promise.all(
    staffOnly.map(async ([route]) => [route, (await project.applicant.send(route, { params })).status]),
  );
  expect(statuses.filter(([, status]) => status !== 403)).toEqual([]);
});
