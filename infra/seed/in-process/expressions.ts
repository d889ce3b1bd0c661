import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { Marshalled } from '#functions/platform/item.ts';
import { Unsupported } from './unsupported.ts';

/** DynamoDB's expressions over texts and numbers, without brackets or NOT. Any other is refused, so none is misread. */

export interface Placeholders {
  ExpressionAttributeNames?: Record<string, string>;
  ExpressionAttributeValues?: Marshalled;
}

type Test = (item: Marshalled | undefined) => boolean;

function nameOf(placeholder: string, { ExpressionAttributeNames }: Placeholders): string {
  return ExpressionAttributeNames?.[placeholder] ?? placeholder;
}

function valueFor(placeholder: string, { ExpressionAttributeValues }: Placeholders): AttributeValue {
  const value = ExpressionAttributeValues?.[placeholder];
  if (value?.S === undefined && value?.N === undefined)
    throw new Unsupported(`${placeholder}, which is no text or number`);
  return value;
}

/** DynamoDB orders texts by their UTF-8 bytes. */
export function compareKeys(a = '', b = ''): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** NaN, which passes no comparison but `<>`, if either is absent or their types differ. */
function compare(a: AttributeValue | undefined, b: AttributeValue | undefined): number {
  return a?.S !== undefined && b?.S !== undefined ? compareKeys(a.S, b.S) : Number(a?.N) - Number(b?.N);
}

type Clause = (value: AttributeValue | undefined, ...operands: AttributeValue[]) => boolean;

/** By shape: `#` stands for an attribute, and `:` for a value. */
const clauses: Readonly<Record<string, Clause>> = {
  'attribute_exists(#)': (value) => value !== undefined,
  'attribute_not_exists(#)': (value) => value === undefined,
  'begins_with(#, :)': (value, prefix) => value?.S?.startsWith(prefix.S ?? '') ?? false,
  '# BETWEEN : AND :': (value, lowest, highest) => compare(value, lowest) >= 0 && compare(value, highest) <= 0,
  '# = :': (value, other) => value?.S === other.S && (other.N === undefined || compare(value, other) === 0),
  '# <> :': (value, other) => compare(value, other) !== 0,
  '# < :': (value, other) => compare(value, other) < 0,
  '# <= :': (value, other) => compare(value, other) <= 0,
  '# > :': (value, other) => compare(value, other) > 0,
  '# >= :': (value, other) => compare(value, other) >= 0,
};

function parse(part: string, placeholders: Placeholders): { shape: string; name: string; operands: AttributeValue[] } {
  const [attribute = '', ...others] = part.match(/#\w+/g) ?? [];
  if (others.some((other) => other !== attribute)) throw new Unsupported(`"${part}"`);
  const operands = (part.match(/:\w+/g) ?? []).map((operand) => valueFor(operand, placeholders));
  return { shape: part.replace(/([#:])\w+/g, '$1'), name: nameOf(attribute, placeholders), operands };
}

function testOf(part: string, placeholders: Placeholders): Test {
  const { shape, name, operands } = parse(part, placeholders);
  const clause = clauses[shape];
  if (!clause) throw new Unsupported(`the condition "${part}"`);
  return (item) => clause(item?.[name], ...operands);
}

export function conditionOf(expression: string | undefined, placeholders: Placeholders): Test {
  if (!expression) return () => true;
  const alternatives = expression
    .split(' OR ')
    .map((alternative) => alternative.split(/ AND (?!:)/).map((part) => testOf(part, placeholders)));
  return (item) => alternatives.some((tests) => tests.every((test) => test(item)));
}

/** The value that a query's first clause gives its partition key. */
export function partitionIn(keyCondition: string, placeholders: Placeholders): string {
  const placeholder = /^#\w+ = (:\w+)/.exec(keyCondition)?.[1];
  if (!placeholder) throw new Unsupported(`the key condition "${keyCondition}"`);
  return valueFor(placeholder, placeholders).S ?? '';
}

function sum(value: AttributeValue = { N: '0' }, more: AttributeValue): AttributeValue {
  const total = Number(value.N) + Number(more.N);
  if (!Number.isSafeInteger(total)) throw new Unsupported('adding anything but whole numbers');
  return { N: String(total) };
}

type Action = (value: AttributeValue | undefined, ...operands: AttributeValue[]) => AttributeValue | undefined;

const actions: Readonly<Record<string, Action>> = {
  'SET # = :': (_value, given) => given,
  'SET # = if_not_exists(#, :)': (value, given) => value ?? given,
  'ADD # :': sum,
  'REMOVE #': () => undefined,
};

export function updated(item: Marshalled, expression: string, placeholders: Placeholders): Marshalled {
  const result = { ...item };
  for (const section of expression.split(/ (?=[A-Z]{3,} )/)) {
    const verb = section.slice(0, section.indexOf(' '));
    for (const part of section.slice(verb.length + 1).split(/, (?!:)/)) {
      const { shape, name, operands } = parse(part, placeholders);
      const action = actions[`${verb} ${shape}`];
      if (!action) throw new Unsupported(`the update "${verb} ${part}"`);
      const value = action(item[name], ...operands);
      if (value) result[name] = value;
      else delete result[name];
    }
  }
  return result;
}
