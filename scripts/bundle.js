// Builds dist/, and then the files that are generated from the source.
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const shared = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  minify: true,
  // Short lines keep git's deltas small.
  lineLimit: 200,
  loader: { '.md': 'text', '.yml': 'text' },
  // Bundled CommonJS packages still call `require` for Node's own modules.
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
await Promise.all([
  build({ ...shared, entryPoints: { action: 'src/action/main.ts', app: 'app/index.ts', server: 'app/server.ts' } }),
  // Split, so that a command loads only what it uses.
  build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts' },
    splitting: true,
    chunkNames: 'cli/[name]-[hash]',
    // React's development build is slow, and keeps a record of every frame.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [withoutDevtools],
  }),
  build({ ...shared, entryPoints: ['scripts/reference.js'], outdir: '.cache' }),
]);
chmodSync('dist/cli.js', 0o755);
await import('../.cache/reference.js');
