export const free = (titles) => [...titles].map((title) => `- [ ] ${title}\n  - After: none\n`).join('');
export const NOTE = 'echo "$RALPH_WORKER $PWD" > $OUTSIDE/at-$RALPH_TASK';
export const meet = (titles) =>
  [...titles].map((title) => `until [ -e $OUTSIDE/at-${title} ]; do sleep 0.02; done`).join('\n');
