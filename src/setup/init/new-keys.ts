import type { Layer } from '../../config/layers.ts';
import { CONFIG_PATH, type ConfigKey } from '../../config/schema.ts';
import { formatList } from '../../text/format.ts';
import type { Step } from '../workflow/steps.ts';
import { servicePorts } from './services.ts';

/** The keys that an earlier release lacked, or whose better value is not the default, and that no layer sets. */
export function newKeys(layers: readonly Layer[], steps: readonly Step[]): string {
  const values: Layer['values'] = Object.assign({}, ...layers.map((layer) => layer.values));
  const services: Record<string, unknown> = Object.assign({}, ...steps.map((step) => step.services));
  const [shared, ports] = [formatList(Object.keys(services)), servicePorts({ services }).join(', ')];
  const keys: [key: ConfigKey, value: string, why: string][] = [
    ['network', ports && `[${ports}]`, `so that the sandbox reaches ${shared}`],
    [
      'parallel',
      '3',
      shared
        ? `only if tests that share ${shared} pick a database by RALPH_WORKER`
        : 'tasks that do not depend on each other run side by side',
    ],
    ['max-monthly-cost', '200', 'one cap in US dollars for all pull requests'],
    ['wait-for-checks', '30m', 'a pull request is done only once your CI has passed'],
    ['cleanup', 'true', 'finished work loses its .ralph/ folder'],
    ['reviewers', '[LOGIN]', 'who is asked once a pull request is ready'],
    ['review-agent', values.agent === 'codex' ? 'claude' : 'codex', "another vendor's agent reviews the work"],
    ['sign-commits', 'true', 'GitHub signs each commit'],
  ];
  const lines = keys
    .filter(([key, value]) => value && !(key in values))
    .map(([key, value, why]) => `${key}: ${value} # ${why}`);
  return lines.length > 0
    ? [`${CONFIG_PATH} was not changed. These keys are worth a look:`, ...lines].join('\n  ')
    : '';
}
