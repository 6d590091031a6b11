// `npm run test:real [-- arguments for vitest]`: installs the real tools, then tests with them where no network is.
import { join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from '../support/machine.js';
import { namespacePrefix, runOffline } from './offline.js';
import { installTools } from './tools.js';

try {
  // Before anything is downloaded.
  await namespacePrefix();
  await execa(process.execPath, ['scripts/bundle.js'], { cwd: ROOT, stdio: 'inherit' });
  await installTools();
  const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--config', 'test/real/vitest.config.js'];
  const { exitCode } = await runOffline([process.execPath, ...vitest, ...process.argv.slice(2)], {
    env: { CACHED_REGISTRY: await registry(), ...(process.stdout.isTTY ? {} : { NO_COLOR: '1' }) },
    reject: false,
  });
  process.exitCode = exitCode ?? 1;
} catch (error) {
  console.error(`test:real could not run.\n${error.message}`);
  process.exitCode = 1;
}

/** npm files its cache under the registry's address, so an offline install must be told the same one. */
async function registry() {
  const { origin, pathname } = new URL((await execa('npm', ['config', 'get', 'registry'], { cwd: ROOT })).stdout);
  return origin + pathname;
}
