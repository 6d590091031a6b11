import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type ApplicationFunction, ProbotOctokit, run } from 'probot';
import { messageOf } from '../src/text/error.ts';
import { deliveriesSettled } from './deliver.ts';
import ralph from './index.ts';
import { NO_SECRET } from './secret.ts';

// Hosts allow about thirty seconds between SIGTERM and a kill. The nightly run picks up whatever is cut short.
const SHUTDOWN_MS = 25_000;
// Probot's set-up page reads `app.yml` from the working directory, and writes `.env` there.
const appFolder = fileURLToPath(new URL('../app', import.meta.url));

const withRootWebhook: ApplicationFunction = async (app, { addHandler }) => {
  await ralph(app);
  // An App made from the manifest is given the server's root as its webhook address.
  addHandler(await app.getNodeMiddleware({ path: '/' }));
};

try {
  for (const file of ['.env', join(appFolder, '.env')]) if (existsSync(file)) process.loadEnvFile(file);
  if (process.env.APP_ID && !process.env.WEBHOOK_SECRET) throw new Error(NO_SECRET);
  if (!process.env.APP_ID) process.chdir(appFolder);
  // Otherwise set-up opens a public relay at smee.io without asking.
  process.env.NO_SMEE_SETUP ??= 'true';

  // Ralph's client waits as GitHub asks. Probot's throttle would also space every query a second apart.
  const Octokit = ProbotOctokit.defaults((options: object) => ({ ...options, throttle: { enabled: false } }));
  const server = await run(withRootWebhook, { Octokit });
  // Probot's own handler exits without waiting for deliveries.
  process.removeAllListeners('SIGINT');
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await Promise.race([server.stop().then(deliveriesSettled), sleep(SHUTDOWN_MS)]);
  process.exit(0);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
