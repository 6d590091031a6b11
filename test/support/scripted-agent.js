import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor } from './waiting.js';

/** Does the task by adding a file named after it. */
const HONEST = 'work';
const CLEAN_REVIEW = `report '{"summary":"Nothing to change."}'`;

/**
 * An agent written in bash, which keeps a record of its calls outside the repository. Its script has `$CALL` (from 1),
 * `$OUTSIDE`, and the functions `work`, `report JSON`, and `pause`, which holds it until the test calls `resume`.
 */
export function scriptedAgent(dir, scripts = {}) {
  const outside = join(dir, 'agent');
  mkdirSync(outside, { recursive: true });
  const read = (name) => (existsSync(join(outside, name)) ? readFileSync(join(outside, name), 'utf8') : undefined);
  const agent = {
    command: `bash ${outside}/agent.sh`,
    outside,
    read,
    script({ build = HONEST, plan = 'exit 1', review = CLEAN_REVIEW }) {
      writeFileSync(
        join(outside, 'agent.sh'),
        `OUTSIDE=${outside}
        printf '%s\\t%s\\t%s\\n' "$RALPH_PHASE" "$RALPH_ATTEMPT" "$RALPH_TASK" >> $OUTSIDE/calls
        mapfile calls < $OUTSIDE/calls; CALL=\${#calls[@]}
        cat > $OUTSIDE/prompt-$CALL
        report() { printf '%s' "$1" > "$RALPH_REPORT"; }
        work() { name=\${RALPH_TASK//[^A-Za-z0-9]/-}; echo "call $CALL" >> "\${name:0:40}.txt"; }
        pause() { : > $OUTSIDE/paused-$CALL; until [ -e $OUTSIDE/resume-$CALL ]; do sleep 0.02; done; }
        case $RALPH_PHASE in\nplan)\n${plan}\n;;\nreview)\n${review}\n;;\nbuild)\n${build}\n;;\nesac\n`,
      );
    },
    calls: () =>
      (read('calls') ?? '')
        .split('\n')
        .filter(Boolean)
        .map((line) => {
          const [phase, attempt, task] = line.split('\t');
          return { phase, attempt: Number(attempt), task };
        }),
    prompt: (call) => read(`prompt-${call}`),
    paused: (call) => waitFor(() => existsSync(join(outside, `paused-${call}`)), `call ${call} to pause`),
    resume: (call) => writeFileSync(join(outside, `resume-${call}`), ''),
  };
  agent.script(scripts);
  return agent;
}
