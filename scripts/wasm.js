import { readFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';

// The highest quality saves an eighth more, and takes a hundred times as long.
const OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** The module that stands for an imported `.wasm` file. Brotli takes the grammars to a tenth of their size. */
export function wasmModule(path) {
  return `export default '${brotliCompressSync(readFileSync(path), OPTIONS).toString('base64')}';`;
}
