import { withoutHiddenText } from '../text/hidden.ts';
import { oneLine } from '../text/visible.ts';
import { recordsOf, since } from './history.ts';
import type { Journal, RuleRecord, RuleResult } from './records.ts';
import { isMeant, remarkNotes } from './replies.ts';
import type { Report } from './report.ts';

// The standing rules that writers have given in this piece of work.

const MOST_A_REPORT = 5;

/** Those that have yet to be written into `AGENTS.md`. */
export function waitingRules(journal: Journal): RuleRecord[] {
  return recordsOf(
    since(journal, ({ type }) => type === 'remembered'),
    'rule',
  );
}

/** The others, each with what came of it. */
export function settledRules(journal: Journal): (RuleRecord & RuleResult)[] {
  const results = recordsOf(journal, 'remembered').flatMap((record) => record.results);
  const rules = recordsOf(journal, 'rule');
  return results.flatMap((result, index) => (rules[index] ? { ...rules[index], ...result } : []));
}

/** A report's rules count only where it answers a writer. `ids` are the remarks that it may answer. */
export function rulesFrom({ rules = [] }: Report, ids: readonly string[], journal: Journal): RuleRecord[] {
  const remarks = remarkNotes(journal).filter(({ id }) => ids.includes(id));
  return rules.slice(0, MOST_A_REPORT).flatMap(({ id: given, text, replaces }): RuleRecord[] => {
    const named = given === undefined ? undefined : remarks.find(({ id }) => isMeant(id, given));
    const remark = named ?? remarks.find(({ isBots }) => !isBots);
    const shown = oneLine(withoutHiddenText(text));
    if (!remark || remark.isBots || !shown) return [];
    return [{ type: 'rule', source: remark.id, text: shown, by: remark.by, url: remark.url, replaces }];
  });
}
