import { posix } from 'node:path';
import { type Edit, without } from '../edits.ts';
import type { Find } from './file.ts';

// Lint, type and coverage settings come as JSON, YAML, TOML, INI and code, so each is read as plain keys and values.

interface Setting {
  key: string;
  value: string;
  line: number;
}

const OF_CHECKS =
  /lint|^biome\.json|^[tj]sconfig.*\.json$|^\.?(flake8|ruff\.toml|mypy\.ini|pyrightconfig|coveragerc|testcoverage|c8rc|nycrc|nyc\.config|golangci|rubocop|clippy\.toml|codecov|staticcheck|phpstan|xo[.-])|^(coverage|checkstyle|typecheck)\b/;
const SHARED =
  /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|pytest\.ini|Cargo\.toml|(vite|vitest|jest)\.config\..+|deno\.json|Makefile|justfile|.*\.(env|mk|properties))$/;
const PIECE = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(?:^|(?<=\s))(?:#|\/\/).*|^\[.*\]$|[:=]|[^\s,:=[\]{}"']+/gm;

const LEVELS: Record<string, number> = { error: 2, deny: 2, forbid: 2, warn: 1, warning: 1, off: 0, allow: 0, none: 0 };
const STRICT =
  /^(strict|no[A-Z]|no_implicit|disallow|warn[_-]|check[-_A-Z]|alwaysStrict|exactOptional|useUnknown|enabled?$|recommended$|all$|branch$|100$)/;
const LAX = /^(ignore[_-]|allow[_-]un|allowUn|suppress|noCheck$|disable[_-]all$)/;
const FLOOR =
  /^(fail[_-]under|.*cov-fail-under|-*(test-coverage-)?(lines|branches|functions|statements)|.*threshold|minimum|total|min[_-]?cov\w*|cov\w*[_-](min\w*|floor|target)|target)$/i;
const CEILING = /^(-*max[-_A-Z]?.*|line[-_]?length|complexity|.*max-warnings)$/;
const LEFT_OUT =
  /^(extend[-_])?(ignore[sd]?|ignorePatterns|per[-_]file[-_]ignores|excludes?|exclude[-_]\w+|omit|disable\w*|skip[-_]\w+|coveragePathIgnorePatterns)$/;
const CHOSEN = /^(extend[-_])?(select|enable)$/;
// In a file that many tools share, these words can be about packaging.
const ABOUT_CHECKS = /lint|flake8|ruff|mypy|pyright|coverage|cov[-_]|_cov|clippy|\b(c8|nyc|xo)\b|threshold/i;

export function isSettingsFile(path: string): boolean {
  const name = posix.basename(path);
  return (
    SHARED.test(name) ||
    (OF_CHECKS.test(name) && /^\.|config|\.(jsonc?|ya?ml|toml|ini|cfg|conf|neon|xml)$|rc$/.test(name))
  );
}

export function findLoosened({ path, before, after }: Edit): Find[] {
  const find = (line: number, note: string): Find => ({ kind: 'loosened-setting', line, note });
  const name = posix.basename(path);
  const isShared = SHARED.test(name);
  const [was, is] = [settingsIn(before, name, isShared), settingsIn(after, name, isShared)];
  const idOf = ({ key, value }: Setting): string => `${key}\n${value}`;
  const [gone, fresh] = [without(was, is, idOf), without(is, was, idOf)];

  const loosened = fresh.flatMap(({ key, value, line }) => {
    const old = gone.find((other) => other.key === key)?.value;
    const level = (text: string | undefined): number | undefined =>
      LEVELS[`${text}`] ?? (/lint/.test(name) && /^[012]$/.test(`${text}`) ? Number(text) : undefined);
    const isLower = (level(value) ?? 2) < (level(old) ?? (level(value) === 0 ? 2 : 0));
    const isOff =
      (STRICT.test(key) && key !== 'noEmit' && /^false$/i.test(value)) || (LAX.test(key) && /^true$/i.test(value));
    if (isLower || isOff) return find(line, 'A check is turned down');
    if (FLOOR.test(key) && Number(value) < Number(old)) return find(line, `A floor is lowered from ${old}`);
    if (CEILING.test(key) && Number(value) > Number(old)) return find(line, `A limit is raised from ${old}`);
    const isBuilt = /^\W*(node_modules|dist|build|coverage|vendor|\.venv|\.git|false|\.\.\..*)\W*$/i.test(value);
    return LEFT_OUT.test(key) && !isBuilt ? find(line, 'More is left out of a check') : [];
  });
  const removed = gone.filter(({ key, value }) => {
    const wasOn =
      (STRICT.test(key) && /^true$/i.test(value)) || LEVELS[value] === 2 || (FLOOR.test(key) && Number(value) > 0);
    return CHOSEN.test(key)
      ? !fresh.some((other) => other.key === key)
      : wasOn && !is.some((other) => other.key === key);
  });
  // A new base may well have the same rules.
  const hasNewBase = fresh.some(({ key }) => key === 'extends');
  const lines = after.trimEnd().split('\n').length;
  return [
    ...loosened,
    ...(hasNewBase ? [] : removed.slice(0, 1)).map(({ key, value, line }) =>
      find(Math.min(line, lines), `The setting "${key}: ${value}" is gone from here`),
    ),
  ];
}

function settingsIn(text: string, name: string, isShared: boolean): Setting[] {
  const pieces = [...text.replace(/(--[\w-]+) (\d)/g, '$1=$2').matchAll(PIECE)];
  const settings: Setting[] = [];
  let [key, section, line, counted] = [/ignore$/.test(name) ? 'ignore' : '', '', 1, 0];
  for (const [at, { 0: piece, index }] of pieces.entries()) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    const value = piece.replace(/^["']|["']$/g, '');
    const isKey = /^[:=]$/.test(`${pieces[at + 1]?.[0]}`);
    const isTop =
      isKey && name === 'package.json' && /^( {0,2}|\t)$/.test(text.slice(text.lastIndexOf('\n', index) + 1, index));
    if (/^\[.*\]$/.test(piece) || isTop || (isKey && /^coverage/.test(value))) section = value;
    if (/^(#|\/\/|\[|[:=-]$)/.test(piece) || (isShared && !ABOUT_CHECKS.test(`${section} ${value} ${key}`) && !isKey))
      continue;
    // Under `per-file-ignores` each key is a file.
    if (isKey)
      key =
        /ignores\]$/.test(section) || (key === 'per-file-ignores' && /[./]/.test(value)) ? 'per-file-ignores' : value;
    else {
      const flags = [...value.matchAll(/(--[\w-]+)=(\d+)/g)].map(([, flag = '', number = '']) => ({
        key: flag,
        value: number,
        line,
      }));
      settings.push(...(flags.length > 0 ? flags : [{ key, value, line }]));
    }
  }
  return settings;
}
