import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { assertWithinBudgets, budgets, type Chunk } from '#infra/build/budgets.ts';

function chunk(fileName: string, modules: string[], rest: Partial<Chunk> = {}): Chunk {
  return { fileName, modules, code: '', imports: [], dynamicImports: [], ...rest };
}

/** Text that gzip can't shrink below this size. */
const weighing = (kibibytes: number) => randomBytes(kibibytes * 1024).toString('base64');

function siteWith(library: Partial<Chunk>, importer: 'entry' | 'form' | 'desk' | 'later'): Chunk[] {
  const [landing, form] = budgets.map(({ modules }) => modules);
  return [
    chunk('entry', landing, { dynamicImports: ['form', 'desk'] }),
    chunk('form', form, { dynamicImports: ['later'] }),
    chunk('later', ['web/features/offer/Offer.tsx']),
    chunk('desk', ['web/app/staff/StaffArea.tsx']),
  ]
    .map((each) => (each.fileName === importer ? { ...each, imports: ['library'] } : each))
    .concat(chunk('library', [], library));
}

test('the build fails above either budget, and names it', () => {
  expect(() => assertWithinBudgets(siteWith({ code: weighing(131) }, 'entry'))).toThrow(/landing page.*130 KiB/);
  expect(() => assertWithinBudgets(siteWith({ code: weighing(131) }, 'form'))).not.toThrow();
  expect(() => assertWithinBudgets(siteWith({ code: weighing(231) }, 'form'))).toThrow(/applicant's form.*230 KiB/);
});

test.each([
  'shared/assessment/risk/records.ts',
  'web/features/admin/People.tsx',
  'web/features/offer/staff-screens.ts',
])('the build fails if any page of an applicant loads %s', (module) => {
  expect(() => assertWithinBudgets(siteWith({ modules: [module] }, 'later'))).toThrow(module);
  expect(() => assertWithinBudgets(siteWith({ modules: [module] }, 'desk'))).not.toThrow();
});

test("the build fails if an applicant's page borrows one of staff's screens", () => {
  const screen = 'web/features/offer/Pricing.tsx';
  expect(() => assertWithinBudgets(siteWith({ modules: [screen] }, 'later'), [screen])).toThrow(screen);
});
