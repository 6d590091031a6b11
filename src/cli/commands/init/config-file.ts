import { stringify } from 'yaml';
import type { Project } from '../../../project/detect.ts';

const yaml = (values: Record<string, unknown>): string => stringify(values, { lineWidth: 0 }).trimEnd();
const commented = (values: Record<string, unknown>): string => yaml(values).replace(/^/gm, '# ');

/** A short configuration, with the gates that were detected and the keys that were `chosen` by flags. */
export function configFile({ gates, setup }: Project, chosen: Record<string, unknown>): string {
  const { agent = 'claude', ...others } = chosen;
  const unlessChosen = (comment: string, values: Record<string, unknown>): string => {
    const left = Object.entries(values).filter(([key, value]) => value !== undefined && !(key in chosen));
    return left.length > 0 ? `# ${comment}\n${commented(Object.fromEntries(left))}` : '';
  };
  const sections = [
    '# Ralph\'s configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.',
    yaml({ agent, ...others }),
    Object.keys(gates).length > 0
      ? `# A task is ticked only when each of these exits 0.\n${yaml({ gates })}`
      : `# No gate was found. Until one is named here or detected, ticks are marked unverified.\n${commented({ gates: { test: 'make test' } })}`,
    unlessChosen('On a runner, this installs the dependencies. Once set here, it also runs on your machine.', {
      setup,
    }),
    unlessChosen('The limits of one run. Cost is in US dollars.', {
      'max-iterations': 20,
      'max-time': '5h',
      'max-cost': 25,
    }),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
