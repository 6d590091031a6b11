import { execFileSync } from 'node:child_process';

const PERSON = { NAME: 'Test', EMAIL: 'test@example.com' };
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(PERSON).map(([key, value]) => [`GIT_${role}_${key}`, value]),
  ),
);

/** Runs scripts as a person on this machine, in its folder unless another is given. */
export function shellOf({ dir, env }) {
  return (script, cwd = dir) =>
    execFileSync('bash', ['-ec', script], { cwd, env: { ...env, ...IDENTITY }, encoding: 'utf8', stdio: 'pipe' });
}

/** Adds a workflow step between the checkout and Ralph. */
export function afterCheckout({ gh, machine }, script) {
  const { checkout } = gh;
  gh.checkout = async (dir) => {
    await checkout(dir);
    shellOf(machine)(script, dir);
  };
}
