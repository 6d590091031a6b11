// Builds dist/, and then the files that are generated from the source.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licensesOf } from './licenses.js';

const shared = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Not minified: users keep a copy of the Action in their repository, and read it.
  metafile: true,
  loader: { '.md': 'text', '.yml': 'text' },
  // Bundled CommonJS packages still call `require` for Node's own modules, and one reads its own file name.
  define: { __filename: 'import.meta.url' },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  outdir: 'dist',
  logLevel: 'warning',
};

// With DEV=true in the environment, Ink would look for React's debugger, which is not bundled.
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onLoad({ filter: /ink\/build\/(devtools|utils)\.js$/ }, () => ({
      contents: 'export const isDev = () => false;',
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
const [action, app, cli] = await Promise.all([
  build({ ...shared, entryPoints: { action: 'src/action/main.ts' } }),
  build({ ...shared, entryPoints: { app: 'app/index.ts', server: 'app/server.ts' } }),
  // Split, so that a command loads only what it uses.
  build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts' },
    splitting: true,
    chunkNames: 'cli/[name]-[hash]',
    // React's development build is slow, and keeps a record of every frame.
    define: { ...shared.define, 'process.env.NODE_ENV': '"production"' },
    plugins: [withoutDevtools],
  }),
  build({ ...shared, entryPoints: ['scripts/reference.js'], outdir: '.cache' }),
]);
for (const [name, { metafile }] of Object.entries({ action, app, cli }))
  writeFileSync(`dist/${name}.licenses.txt`, licensesOf(metafile));
chmodSync('dist/cli.js', 0o755);
await import('../.cache/reference.js');
