// Measures each target, prints the figures, and fails if one is missed. Name parts to run only those.
import { cpus } from 'node:os';

const PARTS = [
  'speed',
  'parallel',
  'history',
  'referee',
  'judging',
  'limits',
  'sandbox',
  'github',
  'report',
  'plans',
  'setup',
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". Use: ${PARTS.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const part of chosen) {
  console.log(`\n${part}`);
  const { default: measure } = await import(`./${part}.js`);
  for (const { name, value, unit, atMost } of await measure()) {
    const isMissed = atMost !== undefined && !(value <= atMost);
    const target = atMost === undefined ? '' : `at most ${atMost}${isMissed ? '  MISSED' : ''}`;
    console.log(
      `  ${name.padEnd(72)} ${`${Number(value.toPrecision(3))}`.padStart(7)} ${unit.padEnd(9)} ${target}`.trimEnd(),
    );
    if (isMissed) process.exitCode = 1;
  }
}
