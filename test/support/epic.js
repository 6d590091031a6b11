import { routeEvent } from './routing.js';

/** Opens a parent, and a sub-issue for each title, or for each `{ title, body, by }`. Nothing is labelled yet. */
export async function openEpic(gh, subIssues, { body = 'The whole shop.', by } = {}) {
  const parent = await gh.openIssue({ title: 'The shop', body, by });
  for (const one of subIssues) {
    const given = typeof one === 'string' ? { title: one } : one;
    await gh.addSubIssue(parent, await gh.openIssue({ body: `- [ ] ${given.title}\n`, ...given }));
  }
  const comment = async () => {
    const all = (await gh.comments(parent)).filter(({ body: text }) => text.startsWith('<!-- ralph:epic -->'));
    if (all.length !== 1) throw new Error(`The parent has ${all.length} comments that list its sub-issues`);
    return all[0].body;
  };
  return {
    comment,
    row: async (number) => (await comment()).split('\n').find((line) => line.startsWith(`| #${number} `)),
    /** Labels the parent, routes that, and returns the sub-issues whose pull requests are to be worked on. */
    split: async (label = 'ralph:split', who = 'alice') => started(gh, await gh.label(parent, label, who)),
  };
}

/** The issues of the pull requests that an event names. */
export async function started(gh, event, inputs) {
  const pulls = await Promise.all((await routeEvent(gh, event, inputs)).prs.map(gh.pull));
  return pulls.map(({ head }) => Number(/issue-(\d+)/.exec(head)[1]));
}

export const pullOf = async (gh, issue) => (await gh.pulls()).findLast(({ head }) => head === `ralph/issue-${issue}`);

/** Adds to the journal of an issue's pull request, as a run would, which also takes its checklist out of "Queued". */
export async function record(gh, issue, records) {
  const { number, body } = await pullOf(gh, issue);
  const log = `refs/ralph/log/issue-${issue}`;
  const lines = records.map((one) => `${JSON.stringify({ v: 2, at: new Date().toISOString(), ...one })}\n`);
  await gh.pushRef(log, { 'journal.jsonl': (await gh.file(log, 'journal.jsonl')) + lines.join('') });
  await gh.editPull(number, { body: body.replace('🕒 Queued', 'Ended') });
}
