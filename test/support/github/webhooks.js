import { createHmac, randomUUID } from 'node:crypto';
import { INSTALLATION_ID } from './app.js';
import { repositoryJson, userJson } from './rest/documents.js';

/** An event as an App receives it; a workflow gets the same payload in GITHUB_EVENT_PATH. */
export function webhook(world, name, sender, fields) {
  const common = { repository: repositoryJson(world), sender: userJson(sender), installation: { id: INSTALLATION_ID } };
  return { name, payload: { ...fields, ...common } };
}

/** Passing the same `id` twice is a redelivery. */
export async function deliver(appUrl, { name, payload }, { secret, id = randomUUID() }) {
  const body = JSON.stringify(payload);
  const response = await fetch(`${appUrl}/api/github/webhooks`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-github-event': name,
      'x-github-delivery': id,
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    },
    body,
  });
  await response.arrayBuffer();
  return { status: response.status };
}
