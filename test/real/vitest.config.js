import { networkInterfaces } from 'node:os';
import { defineConfig } from 'vitest/config';
import fast from '../../vitest.config.js';

const addresses = Object.values(networkInterfaces()).flat();
if (!process.env.CACHED_REGISTRY || addresses.some(({ internal }) => !internal)) {
  throw new Error('These tests start real tools, which must have no network. Run them with "npm run test:real".');
}

export default defineConfig({
  plugins: fast.plugins,
  test: {
    include: ['test/real/*.test.js'],
    testTimeout: 240_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    maxConcurrency: 2,
    reporters: 'verbose',
  },
});
