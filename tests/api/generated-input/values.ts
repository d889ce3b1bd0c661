import fc from 'fast-check';

/** Values that break careless code, whatever type was expected. */
const awkward = [
  ...[null, true, 0, -1, 1.5, 1e21, 2 ** 53, [], {}, [[]], [null], [{}], { length: 1 }, { toString: 0 }],
  ...[
    '',
    ' ',
    '0',
    '-0.01',
    '1e9',
    'NaN',
    '999999999999999999999.99',
    '0000-00-00',
    '9999-12-31',
    '2026-02-30',
    '0001-01-01',
  ],
  ...[
    'constructor',
    '__proto__',
    'toString',
    '\u0000',
    '\ud800',
    '../..',
    '%',
    '#',
    '=1+1',
    '<b>',
    '{{x}}',
    '😀',
    'x'.repeat(3000),
  ],
];

const plausible = [
  '1',
  '2',
  '100.00',
  '2026-12-01',
  '2027-01-15',
  'Yes',
  'No',
  'A name',
  'a@demo.example',
  '250655',
  '62000000001',
  'FNB',
];

/** Values that mean something to this fund. */
export interface Known {
  ids: number[];
  words: string[];
}

/** Input that mostly follows a schema from the OpenAPI description, so that it gets past parsing, and sometimes doesn't. */
export function inputFor(schema, components, known: Known, depth = 0): fc.Arbitrary<unknown> {
  const inner = (each) => inputFor(each, components, known, depth + 1);
  const fitting = (): fc.Arbitrary<unknown> => {
    if (schema.$ref) return inner(components[schema.$ref.split('/').at(-1)]);
    if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
    if (schema.anyOf ?? schema.oneOf) return fc.oneof(...(schema.anyOf ?? schema.oneOf).map(inner));
    if (schema.type === 'array') return fc.array(inner(schema.items ?? {}), { maxLength: 2 });
    if (schema.type === 'boolean') return fc.boolean();
    if (schema.type === 'number' || schema.type === 'integer') return fc.constantFrom(...known.ids);
    if (schema.type !== 'object') return fc.constantFrom(...plausible, ...known.words, ...known.ids.map(String));
    const properties = Object.entries(schema.properties ?? {});
    const required = properties.filter(([name]) => schema.required?.includes(name));
    const someOthers = fc.subarray(properties, { maxLength: Math.min(properties.length, 4) });
    return someOthers.chain((others) =>
      fc.record(Object.fromEntries([...required, ...others].map(([name, each]) => [name, inner(each)]))),
    );
  };
  if (depth > 6) return fc.constant(null);
  return fc.oneof(
    { weight: depth === 0 ? 20 : 5, arbitrary: fitting() },
    { weight: 1, arbitrary: fc.constantFrom(...awkward) },
  );
}
