import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { type FinalResults, Parser, type Result } from 'tap-parser';
import { idOf, type TestReport, type TestResult } from './report.ts';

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

export function parseJunit(whole: string, runner: string): TestReport {
  const text = withoutProse(whole);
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
  return { runners: [runner], tests: withoutRetried(casesIn(xml.parse(text))), isComplete: true };
}

/** Only the tags. Captured logs can be many megabytes, which the parser reads a character at a time. */
function withoutProse(text: string): string {
  const parts: string[] = [];
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
    const end = text.startsWith('<![CDATA[', at) ? ']]>' : text.startsWith('<!--', at) && '-->';
    const next = end ? text.indexOf(end, at) : endOfTag(text, at);
    // It was cut off.
    if (next < 0) return '';
    if (!end) parts.push(text.slice(at, next + 1));
    at = next + 1;
  }
  return parts.join('');
}

/** A value in quotes may hold a `>`. */
function endOfTag(text: string, start: number): number {
  const mark = /[>"']/g;
  mark.lastIndex = start;
  for (let found = mark.exec(text); found; found = mark.exec(text)) {
    if (found[0] === '>') return found.index;
    mark.lastIndex = text.indexOf(found[0], found.index + 1) + 1;
    if (mark.lastIndex === 0) break;
  }
  return -1;
}

/** A runner that tries a test again lists each try, and the last one stands. */
function withoutRetried(tests: readonly TestResult[]): TestResult[] {
  const last = new Map(tests.map((test) => [idOf(test), test]));
  return tests.filter((test) => test.status !== 'failed' || !test.name || last.get(idOf(test)) === test);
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
