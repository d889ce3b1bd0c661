import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveNames } from '#shared/engine/decide.ts';
import { formKinds } from '#shared/engine/definitions.ts';
import { allRoutes } from '#shared/engine/routes.ts';
import { API_PREFIX } from '#shared/lib/api/route.ts';
import { seededFund } from '#tests/support/demo.ts';
import { inputFor } from '#tests/support/generated-input.ts';

const SEED = Number(process.env.SEED ?? 1);
const TRIES = process.env.LONG ? 200 : 12;

const fund = await seededFund();
const description = await fund.stranger.call('GET /openapi.json', {});
const { paths, components } = Object(description);
const projects = await (await fund.as('auditor')).call('GET /users/projectlist', {});

/** The demo's projects are at every stage, so each route finds some at which it gets past its guards. */
test('generated input never gives a 500', async () => {
  const bystander = await fund.register('bystander@demo.example', 'A bystander');
  const failures: string[] = [];
  const statuses = new Set<number>();
  for (const [index, { key, route }] of allRoutes.entries()) {
    const [method, path] = key.split(' ');
    const operation = paths[API_PREFIX + path][method.toLowerCase()];
    const roles = route.who === 'public' ? ['applicant'] : route.who;
    const isAboutUsers = /updateuser|DELETE \/users|mfa|privacy|admin/.test(key);
    const known = {
      ids: isAboutUsers ? [bystander.user.id, 9999] : projects.map(({ id }) => id),
      words: [...moveNames, ...formKinds],
    };
    const generate = (schema) => inputFor(schema, components.schemas, known);
    const parameters = (place) => operation.parameters?.filter((each) => each.in === place) ?? [];
    const valuesOf = (list) =>
      Object.fromEntries(
        list.map(({ name, schema }) => [
          name,
          generate(schema).map((value) =>
            (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed(),
          ),
        ]),
      );
    const json = operation.requestBody?.content['application/json'];
    const request = fc.record({
      role: fc.constantFrom(...roles),
      params: fc.record(valuesOf(parameters('path'))),
      query: fc.record(valuesOf(parameters('query')), { requiredKeys: [] }),
      body: json
        ? generate(json.schema).map(JSON.stringify)
        : operation.requestBody
          ? fc.uint8Array({ maxLength: 200 })
          : fc.constant(undefined),
    });
    const hasInput = operation.requestBody || parameters('path').length + parameters('query').length > 0;
    for (const { role, ...given } of fc.sample(request, { seed: SEED + index, numRuns: hasInput ? TRIES : 1 })) {
      const { status } = await (await fund.as(role)).send(key, given);
      statuses.add(status);
      if (status >= 500) failures.push(`${key} as ${role}: ${JSON.stringify(given).slice(0, 400)}`);
    }
  }
  expect(failures).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 403, 404, 409, 422]));
}, 3_600_000);
