export const line = (record, v = 2) => `${JSON.stringify({ v, at: '2026-01-01T00:00:00.000Z', ...record })}\n`;

/** The records of one run that a request of this kind bought. With no `stop`, the run died. */
export function runRecords(
  kind,
  stop,
  { id = kind === 'label' ? 'opened' : `${kind}:${Math.random()}`, result = 'progress', cost = 0.5 } = {},
) {
  return [
    { type: 'request', id, kind },
    { type: 'started' },
    { type: 'iteration', n: 1, phase: 'build', task: 'One', taskId: 1, attempt: 1, result, seconds: 1, cost },
    ...(stop ? [{ type: 'stopped', reason: 'For a reason.', ...stop }] : []),
  ];
}

/** Puts a labelled issue and its pull request on the local GitHub, as earlier runs would have left them. */
export async function seedPull(gh, records, { title = 'Seeded', plan = '- [ ] One\n', format = 2 } = {}) {
  const issue = await gh.openIssue({ title, body: plan });
  await gh.label(issue);
  const journal = typeof records === 'string' ? records : records.map((record) => line(record, format)).join('');
  const files = {
    ...(format === 1 && { [`.ralph/issue-${issue}/journal.jsonl`]: journal }),
    [`.ralph/issue-${issue}/plan.md`]: plan,
    [`${issue}.txt`]: 'work',
  };
  if (format === 2) await gh.pushRef(`refs/ralph/log/issue-${issue}`, { 'journal.jsonl': journal });
  await gh.push(`ralph/issue-${issue}`, files, { message: 'chore(ralph): seed' });
  return gh.openPull({
    head: `ralph/issue-${issue}`,
    title,
    body: `Closes #${issue}\n\n<!-- ralph:seeded -->`,
    draft: true,
  });
}
