import { type Layer, textLayer, variableLayer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import type { Step } from './steps.ts';

/** The configuration as a job has it: without the person's own file, and with what the workflow itself sets. */
export function configOnGitHub(layers: readonly Layer[], steps: readonly Step[]): Config {
  const variables = variableLayer(literals(steps.map((step) => step.env)));
  const { agent } = literals(steps.map((step) => step.with));
  return resolveConfig([
    ...layers.filter(({ isPersonal }) => !isPersonal),
    { ...variables, place: () => WORKFLOW_PATH },
    textLayer(
      (key) => (key === 'agent' ? agent : undefined),
      () => WORKFLOW_PATH,
    ),
  ]);
}

/** What an expression comes to is known only on GitHub. */
function literals(maps: readonly (Record<string, string> | undefined)[]): Record<string, string> {
  const texts = maps.flatMap((map) => Object.entries(map ?? {}));
  return Object.fromEntries(texts.filter(([, text]) => !text.includes('${{')));
}
