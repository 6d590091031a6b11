import { unprocessable } from './refusal.js';

const MOST_SUB_ISSUES = 100;
const MOST_BLOCKERS = 50;

/**
 * What people do with sub-issues and dependencies. An issue is a number, or for one of another repository
 * `{ repository, number, state, stateReason, isPrivate, isReadable }`.
 */
export function relationActs({ store }) {
  function find(issue) {
    if (typeof issue === 'number') return store.issue(issue);
    const lists = { labels: [], comments: [], timeline: [], edits: [], subIssues: [], blockedBy: [] };
    const usual = { title: 'An issue elsewhere', state: 'open', stateReason: null, isReadable: true };
    return { ...store.stamp('alice'), ...lists, ...usual, ...issue };
  }

  return {
    async addSubIssue(number, child, by = 'alice') {
      const [parent, sub] = [store.issue(number), find(child)];
      if (parent.pull || sub.pull) throw unprocessable('A pull request can be neither a parent nor a sub-issue');
      if (sub.parent) throw unprocessable('Sub issue may only have one parent');
      if (parent.subIssues.length >= MOST_SUB_ISSUES)
        throw unprocessable('Parent cannot have more than 100 sub-issues');
      parent.subIssues.push(sub);
      sub.parent = parent;
      sub.timeline.push({ ...store.stamp(by), type: 'ParentIssueAddedEvent' });
    },
    async removeSubIssue(number) {
      const sub = store.issue(number);
      sub.parent.subIssues = sub.parent.subIssues.filter((other) => other !== sub);
      sub.parent = null;
    },
    async block(number, blocker) {
      const { blockedBy } = store.issue(number);
      if (blockedBy.length >= MOST_BLOCKERS) throw unprocessable('An issue can be blocked by 50 others at most');
      blockedBy.push(find(blocker));
    },
    async unblock(number, blocker) {
      store.issue(number).blockedBy = store.issue(number).blockedBy.filter((other) => other.number !== blocker);
    },
  };
}
