import { defineConfig } from 'vitest/config';

/** The folders whose tests need more than Node; `.ci/run` installs what they use. */
const EXTRA_PROJECTS = ['browser', 'deployed', 'package'];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Below this, a passing test gets no line of its own.
    slowTestThreshold: 30_000,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['test/support/setup.ts'],
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
      // A closed port, so that a test which forgets its stand-in cannot reach Discord.
      DISCORD_API_URL: 'http://127.0.0.1:1/api/v10',
    },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          // No test mocks a module, so files can share a process, and with it compiled code.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: EXTRA_PROJECTS.map((name) => `test/${name}/**`),
        },
      },
      ...EXTRA_PROJECTS.map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
  },
});
