import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  // Only backstops, for a machine that is busy with other work.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      // Under any name but localhost, a page on loopback is as insecure as one on a home network.
      args: ['--host-resolver-rules=MAP throwdown.lan 127.0.0.1'],
    },
  },
});
