import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import type { LocalStack } from '#infra/local/stack.ts';
import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey } from '#infra/seed/journey.ts';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { allRoutes } from '#shared/engine/routes.ts';
import type { AnyRouteKey } from '#shared/lib/api/client-types.ts';
import { staticName } from '#shared/lib/files/names.ts';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import { linesIn, textIn } from '#shared/lib/forms/values.ts';
import { wordsOfPdf } from './pdf-words.ts';

/** Hands out a word for each place that is meant to stay internal, and finds those words again. */
export class Markers {
  readonly places: string[] = [];

  /** `shared` are the fields of internal forms that the applicant is meant to read. */
  constructor(readonly shared: readonly string[]) {}

  has(place: string): boolean {
    return this.places.includes(place);
  }

  /** One short word, so that no PDF breaks it across lines. */
  for(place: string): string {
    if (!this.has(place)) this.places.push(place);
    return `zqx${this.places.indexOf(place)}xqz`;
  }

  foundIn(text: string): string[] {
    return [...text.matchAll(/zqx(\d+)xqz/gi)].map(([, number]) => this.places[Number(number)] ?? '');
  }

  /** A file with the marker in its name and its content. Gives its path. */
  async upload(who: SignedIn, place: string): Promise<string> {
    return (await who.upload(`${this.for(place)}.pdf`, samplePdf(this.for(place)))).path;
  }

  /** A marker for every field that takes words, a signature or a file, with at least one line in each list. */
  async fill(who: SignedIn, within: string, fields: Fields, given: object = {}): Promise<AnyValues> {
    const values: Record<string, AnyValues[string]> = { ...given };
    for (const [name, field] of Object.entries(fields)) {
      const place = `${within}.${name}`;
      if (this.shared.includes(place)) continue;
      if (field.kind === 'list') {
        const [first, ...others] = linesIn(values[name]);
        values[name] = [await this.fill(who, place, field.fields, first), ...others];
      } else if (field.kind === 'file')
        values[name] = this.has(place) ? textIn(values[name]) : await this.upload(who, place);
      else if (['text', 'longText', 'signature'].includes(field.kind))
        values[name] = `${textIn(values[name])} ${this.for(place)}`;
    }
    return values;
  }
}

type Sighting = [source: string, text: string];

function wordsOf(body: unknown): Promise<string> | string {
  if (!Buffer.isBuffer(body)) return JSON.stringify(body);
  return body.subarray(0, 4).toString() === '%PDF' ? wordsOfPdf(body) : body.toString();
}

/** Asks for every stored file by its true name, as if each had leaked. A new file's id says how many there are. */
async function everyFile(who: SignedIn, { table }: LocalStack): Promise<Sighting[]> {
  const { id: last } = await who.upload('last.pdf', samplePdf('The last file'));
  const sightings: Sighting[] = [];
  for (let id = 1; id < last; id++) {
    const { Item } = await table.client.send(
      new GetItemCommand({ TableName: table.name, Key: { pk: { S: `FILE#${id}` }, sk: { S: 'FILE' } } }),
    );
    const name = staticName(JSON.parse(Item?.data.S ?? '{}').path ?? 'none');
    const { status, body } = await who.send('POST /static/{name}', { params: { name }, body: {} });
    const content = status === 200 ? Buffer.from(await (await fetch(body.url)).arrayBuffer()) : body;
    sightings.push([`file ${body.name ?? id}`, `${JSON.stringify(body)} ${await wordsOf(content)}`]);
  }
  return sightings;
}

/** What a person gets from each reading route, refusals included, from every stored file, and in their mail. */
export async function everythingFor(who: SignedIn, journey: Journey): Promise<Sighting[]> {
  const { project } = await journey.workspace();
  const sightings: Sighting[] = [];
  const routes = allRoutes.map(({ key }) => key as AnyRouteKey);
  for (const key of routes.filter((each) => each.startsWith('GET ') || each === 'POST /getdocumentdata')) {
    // `{id}` is a project's on most routes, and a user's on the others.
    for (const id of key.includes('{id}') ? new Set([project.id, project.userId]) : [project.id]) {
      const named: Record<string, string | number> = { id, userId: project.userId, status: project.currentStatus };
      const params = Object.fromEntries(
        [...key.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => [name, named[name] ?? 1]),
      );
      const body = key.startsWith('POST ') ? { projectId: id } : undefined;
      sightings.push([key, await wordsOf((await who.send(key, { params, body, query: { limit: 500 } })).body)]);
    }
  }
  const mail = await journey.fund.stack.mail.sentTo(who.user.email);
  return [
    ...sightings,
    ...(await everyFile(who, journey.fund.stack)),
    ...mail.map((each): Sighting => ['mail', JSON.stringify(each)]),
  ];
}
