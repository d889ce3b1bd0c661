import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedDocs } from '#infra/build/generated-docs.ts';
import { packageRoot } from '#infra/paths.ts';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');

test.each(Object.entries(generatedDocs()).map(([name, text]) => ({ name, text })))(
  'docs/$name is as `npm run docs` writes it',
  ({ name, text }) => {
    const kept = new Set(read(`docs/${name}`).split('\n'));
    expect(
      text
        .split('\n')
        .filter((line) => !kept.has(line))
        .map((line) => line.slice(0, 120)),
    ).toEqual([]);
    expect(read(`docs/${name}`).length).toBe(text.length);
  },
);

test('every link in the manual leads somewhere, and the README lists every page', () => {
  const pages = readdirSync(join(packageRoot, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  const linksOf = (page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(['README.md', ...pages].flatMap(linksOf).filter((path) => !existsSync(join(packageRoot, path)))).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages));
});
