import { defineConfig } from 'vitest/config';
import { languages } from './apps/web/build/languages.ts';

export default defineConfig({
  plugins: [languages()],
  test: {
    include: ['{apps,packages,tests}/**/*.test.ts'],
    // Only a backstop for a test that hangs: many of them start real processes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
