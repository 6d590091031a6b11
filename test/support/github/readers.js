import { nodeId } from './store.js';

/** Plain copies of what GitHub holds, for assertions. */
export function readers({ store, repository }) {
  async function summary(issue) {
    const { number, title, body, state, pull } = await store.follow(issue);
    const { draft, head, base, headSha } = pull;
    return { number, title, body: body ?? '', draft, state, head, base, headSha };
  }

  return {
    pulls: async () => Promise.all(store.pulls().map(summary)),
    pull: async (number) => summary(store.pull(number)),
    assignees: async (number) => [...store.issue(number).assignees],
    reviewers: async (number) => [...store.pull(number).pull.reviewers],
    comments: async (number) =>
      store.issue(number).comments.map(({ id, body, user, reactions }) => {
        return { id, body, user, reactions: reactions.map(({ content }) => content) };
      }),
    threads: async (number) =>
      store.pull(number).pull.threads.map((thread) => {
        return { id: nodeId('PRRT', thread), comments: thread.comments.map(({ body, user }) => ({ body, user })) };
      }),
    async branches() {
      const names = await repository.git(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads']);
      return names.split('\n').filter(Boolean);
    },
    async file(ref, path) {
      const object = await repository.read(`${ref}:${path}`);
      return object?.type === 'blob' ? object.data.toString() : undefined;
    },
    pushRef: repository.pushRef,
    git: (...args) => repository.git(args),
  };
}
