import { plainSpaces } from '../text/encoding.ts';
import { leadingBox, leadOf } from './box.ts';
import { commandsIn } from './commands.ts';
import type { Task } from './plan.ts';
import { quoted, type Remarks } from './source.ts';

export type Notes = Pick<Task, 'verify' | 'gatesLater' | 'mustHaves'>;

export interface Note {
  key: 'verify' | 'gates' | 'must-have';
  value: string;
}

/** A line under a task. `isCode` lines are never read. */
export interface NoteLine {
  text: string;
  index: number;
  isCode?: boolean;
}

const KEY =
  /^([*_]{0,3})(verify(?: with| command)?|verification|gates?|must[- ‑]?haves?)([*_]{0,3})\s?([:：]|(?=`[^`]+`$))([*_]{0,3}(?=[\s`]|$))?/i;
const MENTION = /verif|gate|must/i;
const HOW = 'Write the command on that line, like "- Verify: `npm test`".';

/** The `Verify:`, `Gates:` or `Must-have:` that a line starts with. */
export function noteOf(text: string): Note | undefined {
  if (!MENTION.test(text)) return undefined;
  const content = contentOf(text);
  const [whole, opening = '', name = '', before, , after] = KEY.exec(content) ?? [];
  if (!whole) return undefined;
  const rest = content.slice(whole.length).trim();
  const isAllBold = opening && !before && !after && rest.endsWith(opening);
  const key = /^v/i.test(name) ? 'verify' : /^g/i.test(name) ? 'gates' : 'must-have';
  return { key, value: isAllBold ? rest.slice(0, -opening.length).trim() : rest };
}

/** A line without its bullet or box. */
export function contentOf(text: string): string {
  const { indent, bullets } = leadOf(text);
  // Stars that touch the text are emphasis.
  const bullet = /^.*\s|^-/s.exec(bullets)?.[0] ?? '';
  const content = leadingBox({ text, at: 0 })?.rest.text ?? text.slice(indent.length + bullet.length);
  return plainSpaces(content).trim();
}

/** Reads the lines under a task. A slip in one matters only while the task `isToDo`. */
export function readNotes(lines: readonly NoteLine[], isToDo: boolean, remarks: Remarks): Notes {
  const notes: Notes = { verify: [], gatesLater: false, mustHaves: [] };
  const warn = (line: number, message: string): void => {
    if (isToDo) remarks.warn(line, message);
  };
  for (const [position, line] of lines.entries()) {
    const note = line.isCode ? undefined : noteOf(line.text);
    if (!note) continue;
    const values = note.value ? [note.value] : listedUnder(lines, position);
    if (note.key === 'must-have') {
      for (const value of values) notes.mustHaves.push(value);
    } else if (note.key === 'gates') {
      if (/^[*_`]*later[*_`]*(?:$|[.,;:]|\s+[-–—(]|\s+(?:because|since|until|as)\b)/i.test(note.value))
        notes.gatesLater = true;
      else warn(line.index, `"Gates:" takes only "later", so ${quoted(note.value)} changes nothing.`);
    } else {
      for (const value of values.length > 0 ? values : ['']) {
        const commands = commandsIn(value);
        for (const command of commands ?? []) notes.verify.push(command);
        if (commands?.length === 0) {
          warn(line.index, `"Verify:" is not run, because ${quoted(value)} does not read as a command. ${HOW}`);
        } else if (!commands && isToDo) {
          throw remarks.fault(
            line.index,
            `"Verify:" has ${value ? 'empty or unclosed backticks' : 'no command'}. ${HOW}`,
          );
        }
      }
    }
  }
  return notes;
}

/** What stands under a key that has nothing after its colon. */
export function listedUnder(lines: readonly NoteLine[], position: number): string[] {
  const own = lines[position]?.text ?? '';
  const isBulleted = (text: string): boolean => /^\s*(?:[-*+]|\d+[.)])\s/.test(text);
  const values: string[] = [];
  for (let next = position + 1; next < lines.length; next++) {
    const { text = '', isCode } = lines[next] ?? {};
    if (!text.trim() && values.length === 0) continue;
    const deeper = text.search(/\S/) - own.search(/\S/);
    const belongs = deeper > 0 || (deeper === 0 && !isBulleted(own) && (isBulleted(text) || /^\s*`/.test(text)));
    if (isCode || !belongs || noteOf(text)) break;
    values.push(contentOf(text));
  }
  return values;
}
