import { AGENT_KEYS, resolveConfig } from '../config/resolve.ts';
import type { Config, ConfigKey } from '../config/schema.ts';
import { InputError } from '../text/error.ts';
import type { EvalProject } from './project.ts';

const AXES = ['agent', 'model', 'effort', 'mode'] as const;
type Axis = (typeof AXES)[number];
/** The values to compare, comma-separated as they were typed. */
export type Axes = Partial<Record<Axis, string>>;

/** The keys that describe the user's own project, and so never reach a trial. */
export const PROJECT_KEYS = ['gates', 'setup', 'tests', 'protect', 'notify', 'approve-plan', 'cleanup'] as const;

/** One combination of settings to compare with the others. */
export interface Variant {
  label: string;
  config: Config;
}

/** Every combination of the axes' values. `typed` are the keys that flags set, which hold for every agent. */
export function variantsOf(user: Config, typed: readonly ConfigKey[], axes: Axes, project: EvalProject): Variant[] {
  const { gates, setup, tests, protect } = project.settings;
  const base = { ...user, gates, setup, tests, protect, notify: undefined, 'approve-plan': false, cleanup: false };
  const foreign = Object.fromEntries(AGENT_KEYS.filter((key) => !typed.includes(key)).map((key) => [key, undefined]));

  const flagOf = (key: string): string => `The flag --${key}s`;

  return combinations(axes).map((choice) => {
    const values = { agent: user.agent, ...choice };
    const checked = resolveConfig([{ values, source: flagOf, place: ([key]) => flagOf(String(key)) }]);
    const chosen = Object.fromEntries(AXES.filter((axis) => axis in choice).map((axis) => [axis, checked[axis]]));
    const config: Config = { ...base, ...(checked.agent === user.agent ? {} : foreign), ...chosen };
    return { label: AXES.flatMap((axis) => [config[axis] ?? []].flat().join('→') || []).join(' '), config };
  });
}

function combinations(axes: Axes): Axes[] {
  return AXES.reduce<Axes[]>(
    (choices, axis) => {
      const given = axes[axis];
      if (given === undefined) return choices;
      const values = [...new Set(given.split(',').map((value) => value.trim()))].filter(Boolean);
      if (values.length === 0) throw new InputError(`--${axis}s is empty. Name one or more, with commas between.`);
      return choices.flatMap((choice) => values.map((value) => ({ ...choice, [axis]: value })));
    },
    [{}],
  );
}
