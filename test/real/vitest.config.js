import { networkInterfaces } from 'node:os';
import { defineConfig } from 'vitest/config';
import fast from '../../vitest.config.js';

const addresses = Object.values(networkInterfaces()).flat();
if (!process.env.CACHED_REGISTRY || addresses.some(({ internal }) => !internal)) {
  throw new Error('These tests start real tools, which must have no network. Run them with "npm run test:real".');
}

const REQUESTS = 'test/real/requests.test.js';

export default defineConfig({
  plugins: fast.plugins,
  test: {
    // Not by `--exclude`, which does not reach projects.
    exclude: process.env.SKIPPED_FILES.split(' ').filter(Boolean),
    projects: [
      { extends: true, test: { name: 'tools', include: ['test/real/*.test.js'], exclude: [REQUESTS] } },
      // Last, because it reads what the others recorded.
      { extends: true, test: { name: 'recordings', include: [REQUESTS], sequence: { groupOrder: 1 } } },
    ],
    testTimeout: 240_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    maxConcurrency: 2,
    reporters: 'verbose',
  },
});
