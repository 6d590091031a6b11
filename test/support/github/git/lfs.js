const JSON_TYPE = { 'content-type': 'application/vnd.git-lfs+json' };

/** Git LFS's batch API, with the basic transfer. `action` is the path after `info/lfs/`. */
export function serveLfs({ url, owner, repo, lfsObjects }, viewer, action, { method, headers, raw }) {
  const refuse = (status, message) => ({ status, headers: JSON_TYPE, body: { message } });
  const [, oid] = /^objects\/(\w{64})$/.exec(action) ?? [];
  if (oid && method === 'GET') return { body: lfsObjects.get(oid) };
  const { operation = 'upload', objects } = action === 'objects/batch' ? JSON.parse(raw) : {};
  if (operation === 'upload' && !viewer.may.write) return refuse(403, 'You need push access to upload objects.');
  if (oid) return { body: lfsObjects.set(oid, raw) && '' };
  if (!objects) return refuse(404, 'Not Found');

  const answer = (object) => {
    const href = `${url}/${owner}/${repo}.git/info/lfs/objects/${object.oid}`;
    const actions = { [operation]: { href, header: { Authorization: headers.authorization } } };
    if (operation === 'upload') return lfsObjects.has(object.oid) ? object : { ...object, actions };
    return {
      ...object,
      ...(lfsObjects.has(object.oid) ? { actions } : { error: { code: 404, message: 'No object' } }),
    };
  };
  return { headers: JSON_TYPE, body: { objects: objects.map(answer) } };
}
