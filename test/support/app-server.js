import { execa } from 'execa';
import { nodeArguments } from './machine.js';
import { freePort, waitFor } from './waiting.js';

/** Starts the built App against the local GitHub, and resolves once it answers, or has exited. */
export async function startApp(gh, machine, env = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = execa(process.execPath, nodeArguments('server'), {
    cwd: machine.dir,
    extendEnv: false,
    reject: false,
    all: true,
    env: {
      ...machine.env,
      APP_ID: String(gh.app.id),
      PRIVATE_KEY: gh.app.privateKey,
      WEBHOOK_SECRET: gh.app.webhookSecret,
      GHE_HOST: new URL(gh.url).host,
      GHE_PROTOCOL: 'http',
      HOST: '127.0.0.1',
      PORT: String(port),
      NO_SMEE_SETUP: 'true',
      ...env,
    },
  });
  const answers = () =>
    fetch(`${url}/ping`).then(
      ({ ok }) => ok,
      () => false,
    );
  await waitFor(async () => child.exitCode !== null || (await answers()), 'the App to start');
  return {
    url,
    /** Resolves with the exit code and all that it printed. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const { exitCode, all } = await child;
      return { exitCode, log: all };
    },
  };
}
