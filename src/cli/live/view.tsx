import { type Instance, type Key, render } from 'ink';
import { logLines } from '../../journal/lines.ts';
import type { Terminal } from '../terminal.ts';
import type { View } from '../views.ts';
import { Feed } from './feed.ts';
import { layOut } from './layout.ts';
import { LiveModel } from './model.ts';
import { Screen } from './screen.tsx';

const OWN_SCREEN = { enter: '\u001B[?1049h\u001B[H', leave: '\u001B[?1049l' };
const FRAME_MS = 100;
const MOST_RECAP_ENTRIES = 300;

/** Takes over the screen for a run, and leaves a short account of it behind. `quit` asks the run to end. */
export function liveView(terminal: Terminal, title: string, quit: () => void): View {
  const { stdin, stdout } = terminal;
  const model = new LiveModel();
  const feed = new Feed(model.entries);
  const recap: string[] = [];
  const startedAt = performance.now();
  let ink: Instance | undefined;
  let isQuitting = false;
  let drawn = '';

  const draw = (): void => {
    const seconds = (performance.now() - startedAt) / 1000;
    // On a screen that is full to its last row, Ink would wipe the scrollback for each frame.
    const size = { width: stdout.columns, height: Math.max(1, stdout.rows - 1) };
    const rows = layOut({ title, model, feed, seconds, isQuitting, ...size });
    const frame = JSON.stringify(rows);
    if (frame === drawn) return;
    drawn = frame;
    const screen = <Screen rows={rows} hasColour={terminal.wantsColour} onKey={onKey} />;
    if (ink) ink.rerender(screen);
    else ink = render(screen, { stdin, stdout, exitOnCtrlC: false, patchConsole: false });
  };
  const onKey = (input: string, key: Key): void => {
    if (input === 'q' || (key.ctrl && input === 'c')) {
      isQuitting = true;
      quit();
    } else if (input === 't') feed.isFolded = !feed.isFolded;
    else feed.scroll(rowsToScroll(input, key, feed.page));
    draw();
  };
  const close = (): void => {
    clearInterval(timer);
    process.off('exit', close);
    ink?.unmount();
    stdout.write(OWN_SCREEN.leave);
    if (recap.length > 0) terminal.say(recap.join('\n'));
  };

  stdout.write(OWN_SCREEN.enter);
  // Events only change the model, so the cost of drawing does not depend on how fast they come.
  const timer = setInterval(draw, FRAME_MS);
  process.once('exit', close);
  draw();
  return {
    show(event) {
      model.take(event);
      if (['notice', 'iteration', 'committed', 'stopped'].includes(event.type)) recap.push(logLines(event) ?? '');
      if (recap.length > MOST_RECAP_ENTRIES) recap.shift();
    },
    close,
  };
}

function rowsToScroll(input: string, key: Key, page: number): number {
  if (key.upArrow || input === 'k') return -1;
  if (key.downArrow || input === 'j') return 1;
  if (key.pageUp) return -page;
  if (key.pageDown) return page;
  if (key.home || input === 'g') return Number.NEGATIVE_INFINITY;
  return key.end || input === 'G' ? Number.POSITIVE_INFINITY : 0;
}
