import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Slow files go first, so that both workers finish together. The first fills the demo long before another needs it. */
const ORDER = ['/generated-input.', '/browser/journey', '/tests/browser/', '/tests/infra/', '/tests/api/', '/'];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => ORDER.findIndex((part) => moduleId.includes(part));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    // A file starts a whole fund of its own, so these allow for a slow machine. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
    // Files share a process, one after another, so the emulators, the Lambdas and the browser are loaded only once.
    isolate: false,
    execArgv: ['--max-semi-space-size=32'],
    sequence: { sequencer: SlowestFirst },
    restoreMocks: true,
    env: { AWS_EC2_METADATA_DISABLED: 'true', AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/around-the-run.ts',
    // With no browser, a file of browser tests holds none.
    passWithNoTests: true,
  },
});
