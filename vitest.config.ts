import { defineConfig } from 'vitest/config';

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
    restoreMocks: true,
    env: { AWS_EC2_METADATA_DISABLED: 'true', AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/around-the-run.ts',
    // With no browser, a file of browser tests holds none.
    passWithNoTests: true,
  },
});
