import { type Checked, describeChecked } from '../../journal/checked.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { flagItem } from './flag-list.ts';

/** The job summary of `step: check`. */
export function checkSummary(checked: Checked, webUrl: string, commit: string): string {
  const [verdict = ''] = describeChecked(checked);
  const flags = checked.flags.slice(0, 100).map((flag) => flagItem(flag, { webUrl, branch: commit }));
  return [`## ${checked.accepted ? '✅' : '❌'} Ralph check`, inlineMarkdown(verdict, 3000), flags.join('\n')]
    .join('\n\n')
    .trimEnd();
}
