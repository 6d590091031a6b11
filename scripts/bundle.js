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

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...shared, entryPoints: { action: 'src/action/main.ts', app: 'app/index.ts', server: 'app/server.ts' } }),
  // Split, so that a command loads only what it uses.
  build({ ...shared, entryPoints: { cli: 'src/cli/main.ts' }, splitting: true, chunkNames: 'cli/[name]-[hash]' }),
  build({ ...shared, entryPoints: ['scripts/reference.js'], outdir: '.cache' }),
]);
chmodSync('dist/cli.js', 0o755);
await import('../.cache/reference.js');
