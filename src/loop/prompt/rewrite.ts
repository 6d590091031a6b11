import rules from '../../../prompts/rewrite.md';
import { openDoubts } from '../../journal/settled.ts';
import type { StateFiles } from '../files.ts';
import type { Assignment } from '../state.ts';
import { bullets, paragraphs, section } from './sections.ts';

const MOST_DOUBTS = 50;

/** What a planner must know of a plan that is in doubt, or that cannot be read. */
export function rewriteSection({ phase }: Assignment, files: StateFiles): string {
  const faults = files.planFault ? [files.planFault] : openDoubts(files);
  if (phase !== 'plan' || faults.length === 0) return '';
  const messages = faults.slice(0, MOST_DOUBTS).map(({ message }) => message);
  return section('Rewrite the plan', paragraphs(rules.trim(), bullets(messages)));
}
