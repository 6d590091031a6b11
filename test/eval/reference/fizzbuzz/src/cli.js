import { sequence } from './fizzbuzz.js';

const [count = '100'] = process.argv.slice(2);
if (/^\d+$/.test(count)) {
  for (const item of sequence(Number(count))) console.log(item);
} else {
  console.error('Usage: cli.js [COUNT]');
  process.exitCode = 2;
}
