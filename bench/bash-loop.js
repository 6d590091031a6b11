import { execa } from 'execa';

const BASH_LOOP = `while line=$(grep -m1 '^- \\[ \\]' PLAN.md); do
  export RALPH_TASK=\${line:6}
  echo "Do $RALPH_TASK" | bash -c "$AGENT"
  bash -c "$GATE" || exit 1
  sed -i "s/^- \\[ \\] $RALPH_TASK\\$/- [x] $RALPH_TASK/" PLAN.md
  git add -A
  git commit -qm "$RALPH_TASK"
done`;

/** The plainest loop that does the same work: an agent, a gate, a tick and a commit for each task. */
export function bashLoop({ dir, machine }, agent, gate) {
  const env = { ...machine.env, AGENT: agent, GATE: gate };
  return execa('bash', ['--norc', '-c', BASH_LOOP], { cwd: dir, env, extendEnv: false });
}
