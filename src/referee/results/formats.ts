import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { type FinalResults, Parser, type Result } from 'tap-parser';
import type { TestReport, TestResult } from './report.ts';

// The formats that runners write to a file.

interface Element {
  $name?: string;
  $file?: string;
  $classname?: string;
  testsuites?: Element[];
  testsuite?: Element[];
  testcase?: Element[];
}

const xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  isArray: (name) => ['testsuites', 'testsuite', 'testcase'].includes(name),
  // A long report holds more entities than the parser will expand, and a title need only be the same each time.
  processEntities: false,
});

export function parseJunit(text: string, runner: string): TestReport {
  // The parser takes a file that was cut off without complaint.
  if (XMLValidator.validate(text) !== true) return { runners: [runner], tests: [], isComplete: false };
  const casesIn = ({ testsuites = [], testsuite = [], testcase = [], $file, $name }: Element): TestResult[] => [
    ...[...testsuites, ...testsuite].flatMap(casesIn),
    ...testcase.map((test): TestResult => {
      const status = 'skipped' in test ? 'skipped' : 'failure' in test || 'error' in test ? 'failed' : 'passed';
      // pytest names a module that it could not load, and gives it no class.
      if (test.$classname === '' && 'error' in test) return { suite: `${test.$name}`, name: '', status };
      return { suite: test.$file ?? $file ?? test.$classname ?? $name ?? '', name: test.$name ?? '', status };
    }),
  ];
  return { runners: [runner], tests: casesIn(xml.parse(text)), isComplete: true };
}

export function parseTap(text: string, runner: string): TestReport {
  const parser = new Parser();
  const tests: TestResult[] = [];
  parser.on('result', ({ ok, name, skip, todo }: Result) => {
    // AVA puts the file before the title, but only when it runs several.
    const title = name.split(' › ').at(-1) ?? '';
    tests.push({ suite: '', name: title, status: skip || todo ? 'skipped' : ok ? 'passed' : 'failed' });
  });
  parser.end(text);
  const { plan, count, bailout } = parser.results as FinalResults;
  const isComplete = !bailout && /^1\.\.\d/m.test(text) && (plan.end ?? 0) === count;
  return { runners: [runner], tests, isComplete };
}

/** What `preload.cjs` has written: a line that names the runner, a line for each test, and `end`. */
export function parseEvents(text: string): TestReport {
  const [runner = '', ...lines] = text.split('\n').slice(0, -1);
  const tests = lines.filter((line) => line !== 'end').map((line): TestResult => JSON.parse(line));
  return { runners: [runner], tests, isComplete: lines.includes('end') };
}
