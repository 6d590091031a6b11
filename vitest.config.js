import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { wasmModule } from './scripts/wasm.js';

// The bundler inlines prompts, templates the runners' preloads and the relay as text; tests of the source need the same.
const textFiles = {
  name: 'text-files',
  load: (id) =>
    /\.(md|yml|py)$|\/src\/.*\.[cm]js$/.test(id) ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null,
};

// Vitest would leave a file in node_modules to Node, which cannot import these.
const wasmFiles = {
  name: 'wasm-files',
  enforce: 'pre',
  config: () => ({ test: { server: { deps: { inline: [/\.wasm$/] } } } }),
  load: (id) => (id.endsWith('.wasm') ? wasmModule(id) : null),
};

// These patch Node's own modules, so they get a process to themselves. The rest share theirs, which saves start-up time.
const PATCHING = ['test/github/client.test.js'];

export default defineConfig({
  plugins: [textFiles, wasmFiles],
  test: {
    exclude: ['test/real/**', 'test/fixtures/**'],
    // Hundreds of processes live for about a second, and would spend much of it on optimising code and collecting garbage.
    env: { BUNDLE_NODE_FLAGS: '--no-opt --liftoff-only --single-threaded-gc --min-semi-space-size=32' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    maxConcurrency: 2,
    projects: [
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.js'], exclude: PATCHING, isolate: false } },
      { extends: true, test: { name: 'alone', include: PATCHING } },
    ],
  },
});
