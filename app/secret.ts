import { createHmac } from 'node:crypto';
import type { Probot } from 'probot';

export const NO_SECRET =
  "WEBHOOK_SECRET is not set, so anyone could forge an event. Set it to the webhook secret in the App's settings.";

/** Given no secret, Probot quietly uses the word "development". */
export async function refuseDefaultSecret(app: Probot): Promise<void> {
  await app.ready();
  const forged = `sha256=${createHmac('sha256', 'development').update('{}').digest('hex')}`;
  if (await app.webhooks.verify('{}', forged)) throw new Error(NO_SECRET);
}
