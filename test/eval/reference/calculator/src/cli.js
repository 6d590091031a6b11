import { evaluate } from './calculator.js';

try {
  console.log(String(evaluate(process.argv.slice(2).join(' '))));
} catch (error) {
  console.error(`Error: ${error.message}`);
  process.exitCode = 1;
}
