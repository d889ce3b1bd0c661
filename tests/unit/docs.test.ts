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

const manual = readdirSync(join(packageRoot, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', ...manual];

const exists = (path) => existsSync(join(packageRoot, path));
const prose = (page) => read(page).replace(/```.*?```/gs, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

const linksOf = (page) =>
  captures(prose(page), /\]\((?!https?:)([^)]+)\)/g).map((target) => {
    const [file, anchor] = target.split('#');
    return { target, anchor, path: file ? join(dirname(page), file) : page };
  });

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  captures(prose(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const sourcePathsOf = (page) => captures(prose(page), /`((?:shared|functions|web|infra|tests|docs|\.ci)\/[\w./-]+)`/g);

/** What `find` gives for each page, labelled with the page. */
const across = (some, find) => some.flatMap((page) => find(page).map((found) => `${page}: ${found}`));

test('every link leads to a file, and to a heading if it names one', () => {
  const isBroken = ({ path, anchor }) => !exists(path) || (anchor && !anchorsOf(path).includes(anchor));
  expect(
    across(pages, (page) =>
      linksOf(page)
        .filter(isBroken)
        .map(({ target }) => target),
    ),
  ).toEqual([]);
});

test('the index lists every page', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ path }) => path)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every source path that a page names exists', () => {
  expect(sourcePathsOf('docs/develop/request.md')).toContain('shared/engine/decide.ts');
  expect(across(pages, (page) => sourcePathsOf(page).filter((path) => !exists(path)))).toEqual([]);
});

test('the guide names no source path', () => {
  expect(
    across(
      manual.filter((page) => page.startsWith('docs/guide/')),
      sourcePathsOf,
    ),
  ).toEqual([]);
});
