import { notFound } from '../refusal.js';

const SIGNED = 'jwt=signed';

/** With the `full` media type a text also comes as HTML, whose images have addresses that need no sign-in. */
export function rendered({ url }, { headers }, document) {
  if (!/\.full\b/.test(headers.accept ?? '')) return document;
  const ids = [...`${document.body}`.matchAll(/user-attachments\/assets\/([\w-]+)/g)].map(([, id]) => id);
  const images = ids.map((id) => `<img src="${url}/storage/user/1-${id}.png?v=1&amp;${SIGNED}">`);
  return { ...document, body_html: images.join('\n') };
}

export const isAttachmentPath = (path) => /^\/(user-attachments|storage)\//.test(path);

/** An upload's address leads on to storage, but in a private repository only for a browser that is signed in. */
export function serveAttachment({ store, switches, url }, { path, query }) {
  const id = /[\da-f-]{36}(?=(\.png)?$)/.exec(path)?.[0];
  const file = store.attachments.get(id);
  if (!file) throw notFound();
  if (path.startsWith('/storage/')) {
    if (`jwt=${query.jwt}` !== SIGNED) throw notFound();
    return { headers: { 'content-type': file.type }, body: Buffer.from(file.content) };
  }
  if (switches.isPrivate) throw notFound();
  return { status: 302, headers: { location: `${url}/storage/user/1-${id}.png?${SIGNED}` } };
}
