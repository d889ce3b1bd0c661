import { startVitest } from 'vitest/node';
import { keysOf } from '#shared/lib/objects.ts';
import { type Effort, type JourneyName, mostEffort } from '#tests/support/effort.ts';

const columns: Record<JourneyName, string> = {
  express: 'Express',
  returning: 'Express, a returning client',
  standard: 'Standard',
};

const rows: Record<keyof Effort, string> = {
  pages: 'Applying: pages of questions',
  typed: 'Applying: typed fields',
  uploads: 'Applying: uploads',
  typedLater: 'After the offer: typed fields',
  uploadsLater: 'After the offer: uploads',
  sittings: "The applicant's sittings",
  staffStepsToOffer: 'Staff steps to the offer',
  staffSteps: 'Staff steps in all',
};

/** Runs the browser tests of the whole journeys, and prints what they counted as a table of its own. */
export async function benchJourneys(): Promise<void> {
  const vitest = await startVitest('test', ['tests/browser/journey'], { watch: false, reporters: [{}] });
  const tests = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests()]);
  await vitest.close();
  const efforts = Object.assign({}, ...tests.map((test) => test.meta().efforts));
  const names = keysOf(columns);
  const faults = tests.flatMap((test) => test.result().errors ?? []).map(({ message }) => message);
  if (!names.every((name) => efforts[name]))
    throw new Error(['A journey did not finish. `npx vitest run browser/journey` says more.', ...faults].join('\n'));

  const cell = (name: JourneyName, count: keyof Effort): string => {
    const [value, most] = [efforts[name][count], mostEffort[name][count]];
    return most === undefined ? `${value}` : `${value} (${value <= most ? '≤' : '**over**'} ${most})`;
  };
  const line = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  line(['To proof of payment', ...Object.values(columns)]);
  line(['---', ...names.map(() => '---')]);
  for (const count of keysOf(rows)) line([rows[count], ...names.map((name) => cell(name, count))]);
}
