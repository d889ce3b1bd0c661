import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { Marshalled } from '#functions/platform/item.ts';

/** The few DynamoDB expressions that the Lambdas write. Any other is refused, so that none is quietly misread. */

export interface Placeholders {
  ExpressionAttributeNames?: Record<string, string>;
  ExpressionAttributeValues?: Marshalled;
}

type Test = (item: Marshalled | undefined) => boolean;

function notUnderstood(expression: string): Error {
  return new Error(`The seeder's table does not understand "${expression}".`);
}

function nameOf(placeholder: string, { ExpressionAttributeNames }: Placeholders): string {
  return ExpressionAttributeNames?.[placeholder] ?? placeholder;
}

function valueFor(placeholder: string, { ExpressionAttributeValues }: Placeholders): AttributeValue {
  const value = ExpressionAttributeValues?.[placeholder];
  if (!value) throw notUnderstood(placeholder);
  return value;
}

/** DynamoDB orders texts by their UTF-8 bytes. */
export function compareKeys(a = '', b = ''): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

function testOf(clause: string, placeholders: Placeholders): Test {
  const [attribute = '', ...operands] = clause.match(/[#:]\w+/g) ?? [];
  const name = nameOf(attribute, placeholders);
  const [first, second] = operands.map((operand) => valueFor(operand, placeholders));
  switch (clause.replace(/([#:])\w+/g, '$1')) {
    case 'attribute_not_exists(#)':
      return (item) => item?.[name] === undefined;
    case '# = :':
      return (item) => item?.[name]?.S === first?.S && item?.[name]?.N === first?.N;
    case 'begins_with(#, :)':
      return (item) => item?.[name]?.S?.startsWith(first?.S ?? '') ?? false;
    case '# BETWEEN : AND :':
      return (item) => compareKeys(item?.[name]?.S, first?.S) >= 0 && compareKeys(item?.[name]?.S, second?.S) <= 0;
    default:
      throw notUnderstood(clause);
  }
}

export function conditionOf(expression: string | undefined, placeholders: Placeholders): Test {
  const tests = expression?.split(/ AND (?!:)/).map((clause) => testOf(clause, placeholders)) ?? [];
  return (item) => tests.every((test) => test(item));
}

/** The value that a query's first clause gives its partition key. */
export function partitionIn(keyCondition: string, placeholders: Placeholders): string {
  return valueFor(/^#\w+ = (:\w+)/.exec(keyCondition)?.[1] ?? keyCondition, placeholders).S ?? '';
}

export function updated(item: Marshalled, expression: string, placeholders: Placeholders): Marshalled {
  const result = { ...item };
  for (const section of expression.split(/ (?=[A-Z]{3,} )/)) {
    const verb = section.slice(0, section.indexOf(' '));
    for (const action of section.slice(verb.length + 1).split(', ')) {
      const [attribute = '', operand = ''] = action.split(/ = | /);
      const name = nameOf(attribute, placeholders);
      if (verb === 'SET' && /^#\w+ = :\w+$/.test(action)) result[name] = valueFor(operand, placeholders);
      else if (verb === 'REMOVE') delete result[name];
      else if (verb === 'ADD') {
        result[name] = { N: String(Number(item[name]?.N ?? 0) + Number(valueFor(operand, placeholders).N)) };
      } else throw notUnderstood(section);
    }
  }
  return result;
}
