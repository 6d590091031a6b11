import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';

const FILE = process.env.QUOTES_FILE ?? 'quotes.json';
const USAGE = 'Usage: add TEXT | list | search WORDS | remove ID';
const text = { type: 'string' };
const lower = (words) => words.toLowerCase();

const COMMANDS = {
  add: {
    argument: /\S/,
    options: { author: text, tag: { ...text, multiple: true } },
    run(store, words, { author = 'Unknown', tag = [] }) {
      const id = store.nextId;
      save({
        nextId: id + 1,
        quotes: [...store.quotes, { id, text: words.trim(), author, tags: [...new Set(tag.map(lower))] }],
      });
      return `Added #${id}`;
    },
  },
  list: {
    options: { author: text, tag: text, json: { type: 'boolean' } },
    run({ quotes }, _, { author, tag, json }) {
      const shown = quotes
        .filter((quote) => !author || lower(quote.author) === lower(author))
        .filter((quote) => !tag || quote.tags.includes(lower(tag)));
      return json ? JSON.stringify(shown) : print(shown);
    },
  },
  search: {
    argument: /\S/,
    run: ({ quotes }, words) =>
      print(quotes.filter((quote) => [quote.text, quote.author].some((field) => lower(field).includes(lower(words))))),
  },
  remove: {
    argument: /^\d+$/,
    run(store, id) {
      const quotes = store.quotes.filter((quote) => quote.id !== Number(id));
      if (quotes.length === store.quotes.length) fail(1, `No quote #${id}`);
      save({ ...store, quotes });
      return `Removed #${id}`;
    },
  },
};

function print(quotes) {
  const line = ({ id, text, author, tags }) =>
    `#${id} "${text}" - ${author}${tags.length ? ` [${tags.join(', ')}]` : ''}`;
  return quotes.map(line).join('\n') || 'No quotes.';
}

function save(store) {
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(FILE, JSON.stringify(store));
}

function fail(code, message) {
  console.error(message);
  process.exit(code);
}

function orFail(code, message, act) {
  try {
    return act();
  } catch {
    fail(code, message);
  }
}

const [name, ...args] = process.argv.slice(2);
const { argument, options, run } = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : fail(2, USAGE);
const { values, positionals } = orFail(2, USAGE, () =>
  parseArgs({ args, options, allowPositionals: Boolean(argument) }),
);
if (argument && !argument.test(positionals[0] ?? '')) fail(2, USAGE);
const load = () => (existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : { nextId: 1, quotes: [] });
console.log(run(orFail(1, `Cannot read ${FILE}`, load), positionals[0], values));
