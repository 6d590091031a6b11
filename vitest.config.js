import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// The bundler inlines prompts and templates as text; tests of the source need the same.
const textFiles = {
  name: 'text-files',
  load: (id) => (/\.(md|yml)$/.test(id) ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
};

export default defineConfig({
  plugins: [textFiles],
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/real/**', 'test/fixtures/**'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    maxConcurrency: 2,
  },
});
