// `npm run test:real [-- arguments for vitest]`: installs the real tools, then tests with them where no network is.
// With REQUIRE_TOOLS=true, a tool that cannot be installed is a failure. Otherwise the tests that need it are skipped.
// GITHUB_REQUESTS_FILE names a recording from `npm test`, to be validated as well as this tier's own.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { ROOT } from '../support/machine.js';
import { namespacePrefix, runOffline } from './offline.js';
import { installTools } from './tools.js';

try {
  // Before anything is downloaded.
  await namespacePrefix();
  await execa(process.execPath, ['scripts/bundle.js'], { cwd: ROOT, stdio: 'inherit' });
  const missing = await installTools();
  if (missing.length > 0 && process.env.REQUIRE_TOOLS === 'true') throw new Error(describeMissing(missing));
  const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--config', 'test/real/vitest.config.js'];
  const { exitCode } = await runOffline([process.execPath, ...vitest, ...process.argv.slice(2)], {
    env: {
      CACHED_REGISTRY: await registry(),
      SKIPPED_FILES: missing.flatMap(({ files }) => files).join(' '),
      ...recordings(),
      ...(process.stdout.isTTY ? {} : { NO_COLOR: '1' }),
    },
    reject: false,
  });
  // Last, where it is seen.
  if (missing.length > 0) console.error(`\n!!! INCOMPLETE: SOME TESTS WERE SKIPPED !!!\n${describeMissing(missing)}`);
  process.exitCode = exitCode ?? 1;
} catch (error) {
  console.error(`test:real could not run.\n${error.message}`);
  process.exitCode = 1;
}

/** Starts this tier's recording afresh, and hands on the earlier one. */
function recordings() {
  const [own, earlier] = [join(ROOT, '.cache/real-requests.jsonl'), process.env.GITHUB_REQUESTS_FILE];
  writeFileSync(own, '');
  return { GITHUB_REQUESTS_FILE: own, ...(earlier && { EARLIER_REQUESTS_FILE: resolve(earlier) }) };
}

function describeMissing(missing) {
  return missing
    .map(({ name, reason, files }) => `${name} could not be installed. ${reason}\n  Not run: ${files.join(', ')}`)
    .join('\n');
}

/** npm files its cache under the registry's address, so an offline install must be told the same one. */
async function registry() {
  const { origin, pathname } = new URL((await execa('npm', ['config', 'get', 'registry'], { cwd: ROOT })).stdout);
  return origin + pathname;
}
