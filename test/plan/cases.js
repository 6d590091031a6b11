import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readPlan } from '../../src/plan/read.ts';
import { decode } from '../../src/text/encoding.ts';

export const pathOf = (name) => fileURLToPath(new URL(`../fixtures/plan-cases/${name}`, import.meta.url));
export const textOf = (name) => decode(readFileSync(pathOf(name)));

const all = Object.entries(JSON.parse(textOf('expected.json')));
export const ISSUES = all.filter(([name]) => name.startsWith('issues/'));
export const PLANS = all.filter(([name, { error }]) => !name.startsWith('issues/') && !error);
export const REFUSED = all.filter(([, { error }]) => error);

export const titlesAndStates = ({ tasks }) => tasks.map(({ title, state }) => ({ title, state }));
/** Its doubts and its warnings, as people see them. */
export const remarksOn = ({ doubts, warnings }) => [...doubts.map(({ message }) => message), ...warnings];
/** Each doubt as "kind line". */
export const doubtsOf = (text, name = 'plan.md') =>
  readPlan(text, name).doubts.map(({ kind, line }) => `${kind} ${line + 1}`);
/** Each task as "state title". */
export const brief = (text, name = 'plan.md') =>
  readPlan(text, name).tasks.map(({ title, state }) => `${state} ${title}`);
