// Builds dist/, and then the files that are generated from the source.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licensesOf } from './licenses.js';
import { wasmModule } from './wasm.js';

/** Bundles `contents` in place of a package's file. */
const replacing = (filter, contents) => ({
  name: `replacing ${filter.source}`,
  setup: (bundler) => bundler.onLoad({ filter }, () => ({ contents })),
});

// Once it has the encoding, jschardet guesses the text's language, which Ralph never reads. That loads 50 MB of tables.
const withoutLanguages = replacing(
  /jschardet\/build\/pipeline\/language\.js$/,
  'export const fillLanguages = (_, results) => results;',
);
// Ralph reads no East Asian encoding, and each start would parse their tables.
const withoutTables = replacing(/iconv-lite\/encodings\/dbcs-data\.js$/, 'module.exports = {};');
// With DEV=true in the environment, Ink would look for React's debugger, which is not bundled.
const withoutDevtools = replacing(/ink\/build\/(devtools|utils)\.js$/, 'export const isDev = () => false;');

const withWasm = {
  name: 'wasm',
  setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: wasmModule(path) })),
};

const shared = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Not minified: users keep a copy of the Action in their repository, and read it.
  metafile: true,
  loader: { '.md': 'text', '.yml': 'text', '.py': 'text', '.css': 'text' },
  // Bundled CommonJS packages still call `require` for Node's own modules, and one reads its own file name.
  define: { __filename: 'import.meta.url' },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  plugins: [withoutLanguages, withWasm],
  outdir: 'dist',
  logLevel: 'warning',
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
    plugins: [...shared.plugins, withoutTables, withoutDevtools],
  }),
  build({ ...shared, entryPoints: ['scripts/reference.js'], outdir: '.cache' }),
]);
for (const [name, { metafile }] of Object.entries({ action, app, cli }))
  writeFileSync(`dist/${name}.licenses.txt`, licensesOf(metafile));
chmodSync('dist/cli.js', 0o755);
await import('../.cache/reference.js');
