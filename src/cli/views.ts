import { type Emit, eventLine } from '../journal/events.ts';
import { logLines } from '../journal/lines.ts';
import type { Terminal } from './terminal.ts';

/** A way to show a run. */
export interface View {
  show: Emit;
  close(): void;
}

export function jsonView(terminal: Terminal): View {
  return {
    show(event) {
      if (event.type !== 'snapshot') terminal.sayJson(eventLine(event));
    },
    close() {},
  };
}

export function plainView(terminal: Terminal): View {
  return {
    show(event) {
      const lines = logLines(event);
      if (lines) terminal.say(lines);
    },
    close() {},
  };
}
