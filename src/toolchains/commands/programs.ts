/** What a program is for. */
export type Kind = Refused | Check | 'build' | 'install' | 'machine' | 'edits' | 'files' | 'plumbing' | 'other';
export type Check = 'e2e' | 'test' | 'lint';
export type Refused = 'deploys' | 'writes' | 'hooks' | 'docker' | 'history' | 'reports' | 'server';

const any = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));
/** One of these words starts the command. */
const starts = (words: string): RegExp =>
  new RegExp(
    `^(${words
      .trim()
      .split(/\s*,\s*/)
      .join('|')})( |$)`,
  );

export const MIGRATES = /\b(migrate|db:[a-z:]+|alembic upgrade|db push)( |$)/;

/** The first match counts. */
export const PROGRAMS: [Kind, RegExp][] = [
  [
    'plumbing',
    any(
      starts(
        'echo, printf, ls, cat, pwd, printenv, env, which, tree, df, du, free, nproc, uname, date, sleep, set, unset',
      ),
      starts(
        'true, false, exit, fi, done, esac, \\}, tee, head, tail, whoami, git config, npm config (get|list|ls), p?npm (-s )?ls',
      ),
      starts('go env, go version, pip3? (list|freeze), poetry (show|env info), docker (ps|info|images)'),
      /^\S+ (--version|-version|-V)$|^(node|npm|pnpm|yarn|ruby|php) -v$|^docker[ -]compose .*\b(down|logs|ps|stop)\b/,
    ),
  ],
  [
    'deploys',
    any(
      starts('git (push|commit|tag), gh, twine upload, docker (push|login), gem push, semantic-release, release-it'),
      starts('vercel, netlify, wrangler, firebase, fly, flyctl, heroku, aws, gcloud, az, kubectl, ssh, scp, rsync'),
      starts('serverless, sls, gh-pages, surge, mike, chromatic, ansible-playbook, goreleaser(?! check)'),
      starts('(terraform|tofu|pulumi) (apply|plan|up|destroy), helm (install|upgrade|push), (npm|pnpm|yarn) version'),
      /^(?!mkdir|cp |test |\[|pytest|sudo apt)\S+( \S+)* (publish|deploy|gh-deploy|--push)( |$)(?<!migrate deploy ?)/,
      /^\S*(gradlew?|mvnw?) .*\b(publish|release:|upload|jib)/,
      /^(curl|wget) (?!.*(localhost|127\.0\.0\.1))(.* )?(-X ?(POST|PUT|PATCH|DELETE)|-[dFT]|--(data|form|json|upload|post))/,
    ),
  ],
  [
    'reports',
    any(
      /^(\S*\/)?(codecov|(php-)?coveralls|goveralls|sonar-scanner|smokeshow|codacy\S*|cc-test-reporter)\b|codecov\.io/,
      starts('\\S+[ -]audit, govulncheck, cargo deny'),
      starts('((yarn|pnpm) )?\\S*link-?check\\S*, lychee'),
      /^\S*(gradlew?|mvnw?) .*\b(sonar\w*|coveralls)\b/,
    ),
  ],
  ['hooks', starts('lefthook run, lint-staged')],
  [
    'writes',
    any(
      / --(write|fix|fix-only|apply|apply-unsafe|in-place|update-?[sS]napshots?|snapshot-update|auto-?correct(-all)?)( |$)/,
      /^(prettier|gofmt|gofumpt|goimports|shfmt|codespell|typos) (.* )?-[ls]?w\b|^(clang-format|yapf|autopep8) (.* )?-i\b/,
      /^(black|isort|ruff format|cargo( \+\S+)? fmt|rustfmt|(deno|terraform|dprint) fmt|(dotnet|mix) format)\b(?!.* (--?check|--diff|--verify|-c\b))/,
      /^(php-cs-fixer fix|rector|pint|phpcbf)\b(?!.* --(dry-run|test))/,
      /^go (fmt|fix|mod tidy(?!.* -diff))\b|^(jest|vitest) (.* )?-u\b|^rubocop (.* )?-[aA]\b|spotless:?[aA]pply/,
    ),
  ],
  ['machine', starts('git (submodule (update|init)|clone|lfs)')],
  ['history', any(starts('git, commitlint, towncrier check, changeset status, diff-cover'), /\$\(git_|\borigin\//)],
  [
    'machine',
    any(
      starts('sudo, apt, apt-get, brew, corepack, rustup, pipx (install|inject), uv (tool|python) install'),
      starts('(go|cargo|gem) install, cargo binstall, yarn global, poetry (config|self), (npm|pnpm|yarn) config set'),
      starts('psql, mysql, createdb, pg_isready, redis-cli'),
      /\b(playwright|cypress) install/,
      starts('nvm, fnm, volta, asdf, mise install, pyenv, rbenv, sdk, (npm|pnpm|yarn) set, dotnet (tool|workload)'),
      /^(npm|pnpm|bun) (.* )?(-[a-z]*g[a-z]*|--global)( |$)|^(curl|wget) (?!.*(localhost|127\.0\.0\.1))/,
      /^pip3? install( -\S+)*( (pip|setuptools|wheel|poetry|uv|pipx|pipenv|pdm|hatch)([=<>~]\S*)?)+( -\S+)*$/,
    ),
  ],
  ['docker', starts('docker, docker-compose, podman, kind, minikube, cross')],
  [
    'edits',
    any(
      starts(
        'sed -i\\S*, rm, mv, patch, (poetry|uv|yarn|pnpm|cargo) (add|remove|update), composer (require|remove|config), pip3? uninstall, go get -u',
      ),
    ),
  ],
  // What a build made cannot be installed before it.
  ['other', /\binstall .*(\bdist\/|\.whl|\.tgz)/],
  [
    'install',
    any(
      starts(
        '(npm|pnpm|bun) (ci|install|i|clean-install), yarn install, (uv )?pip3? (install|sync), uv (sync|venv), venv',
      ),
      starts(
        '(poetry|pdm|pipenv) (install|sync), (bundle|composer|deno) install, composer update, go (mod download|get), cargo fetch',
      ),
      starts('dotnet restore, mix deps.get, (dart|flutter) pub get'),
      /^(yarn|bundle)( --\S+)*$/,
    ),
  ],
  ['build', /^cargo (.* )?--no-run( |$)/],
  ['files', starts('cp, mkdir, touch, chmod, ln')],
  ['e2e', starts('((yarn|pnpm) )?(playwright test|cypress run), wdio, nightwatch, testcafe')],
  [
    'test',
    any(
      starts(
        'pytest, py.test, unittest, tox, nox, coverage run, jest, vitest, mocha, ava, tap, karma, c8, nyc(?! report)',
      ),
      starts(
        'rspec, phpunit, pest, ctest, gotestsum, bats, node .*--test, cargo( \\+\\S+)? (nextest|llvm-cov|tarpaulin)',
      ),
      starts(
        '(go|cargo( \\+\\S+)?( hack)?|deno|bun|dotnet|mix|swift|dart|flutter|hatch|bazel|rails|ng|.*manage.py|php artisan) test',
      ),
      /^rake( default)?$/,
      /^\S*(mvnw?|gradlew?) (?!.*(skipTests|test\.skip|-x test))(.* )?(test|verify|check|build|package|install)\b/,
    ),
  ],
  [
    'lint',
    any(
      starts('[\\w-]*lint, biome, prettier, jshint, xo, standard, knip, tsd, svelte-check'),
      starts('(vue-)?tsc .*--noEmit, markdownlint\\S*, cspell, codespell, typos, shellcheck'),
      starts('ruff, flake8, mypy, pyright, ty check, black, isort, bandit, coverage report, poetry check'),
      starts('go (vet|mod (tidy|verify)), gofmt, gofumpt, staticcheck, pre[-_]commit run, prek run'),
      starts('rubocop, standardrb, brakeman, phpstan, psalm, phpcs, php-cs-fixer, pint, rector, composer validate'),
      starts(
        'cargo( \\+\\S+)?( hack)? (clippy|fmt|check|doc), deno (lint|fmt|check), dotnet format, mix (format|credo), twine check',
      ),
    ),
  ],
  [
    'build',
    any(
      starts('(go|cargo( \\+\\S+)?|dotnet|swift|uv|poetry|vite|next|mkdocs) build, build, (vue-)?tsc, cmake, ninja'),
      starts('webpack, rollup, tsup, sphinx-build, \\S*(mvnw?|gradlew?)'),
      // What is made from the code must be made again from each task's.
      starts(
        '(go|((yarn|pnpm) )?prisma) generate, maturin develop, mix compile, meson, \\./configure, .*setup.py build\\S*',
      ),
      MIGRATES,
    ),
  ],
];

/** What the name of a script, a target or a step says. The first match counts. */
export const NAMES: [Kind, RegExp][] = [
  [
    'deploys',
    /^(deploy|publish|release|upload|push)\b|^(?!.*\b(build|tests?|check|lint)\b).*\b(deploy|publish|release)\b/,
  ],
  ['writes', /^(?!.*\bno\b).*\b(fix|autofix|write|update)\b/],
  ['server', /^(start|serve|dev|preview)$/],
  ['install', /^(install|deps|bootstrap)\b/],
  ['other', /\b(set ?up|prepare|install|seed|download|fetch)\b/],
  ['e2e', /\b(e2e|playwright|cypress|browsers?|end to end)\b/],
  [
    'lint',
    /lint|\b(type ?check(ing)?|types|typing|mypy|tsc|vet|clippy|fmt|format(ting)?|prettier|spotless|style|spell\w*)\b/,
  ],
  ['test', /\b(py|unit|run)?(tests?|specs?|unit|integration|coverage|cov)\b/],
  ['build', /\b(build|compile|bundle|dist|generate|codegen)\b/],
  ['lint', /\b(checks?|checker|verify|validate|ci|size)\b/],
];
