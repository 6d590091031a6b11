import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cliOf,
  secretNames
} from "./chunk-J4GF5FME.js";
import {
  ACTION_FOLDER,
  require_dist
} from "./chunk-G24BZ5VJ.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init/workflow.ts
var import_yaml = __toESM(require_dist(), 1);

// examples/workflow.yml
var workflow_default = "name: Ralph\n\non:\n  issues:\n    types: [labeled]\n  issue_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App. Leave it empty.\n\npermissions: {}\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels and comments.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' || contains(github.event.comment.body, '/r')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    cache-mode: read # so that an agent cannot poison what your CI restores\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI, but save no cache: the agent could poison it.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n      # Work that could not be pushed at all.\n      - if: always()\n        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/ralph-unpushed\n          if-no-files-found: ignore\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/cli/commands/init/workflow.ts
var PLACEHOLDER_ACTION = "OWNER/ralph@v1";
var BY_TAG = " # zizmor: ignore[unpinned-uses]";
var TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
var CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
var KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;
function workflowFile({ uses, steps, config, origin }) {
  const checkout = uses ? "" : `${CHECKOUT.exec(workflow_default)?.[0]}${indent(`sparse-checkout: ${ACTION_FOLDER}
`, 10)}`;
  const toolchain = steps.length > 0 ? indent((0, import_yaml.stringify)(steps).replace(/^- uses: .*/gm, `$&${BY_TAG}`), 6) : "";
  return (isEnterpriseServer(origin) ? forEnterpriseServer(workflow_default) : workflow_default).replace(/^(?= *- id: route\n)/m, () => checkout).replace(TOOLCHAIN_COMMENT, (comment) => comment + toolchain).replace(KEYS, (claudeKeys) => config.agent === "claude" ? claudeKeys : indent(keysOf(config), 8)).replaceAll(PLACEHOLDER_ACTION + BY_TAG, uses ? uses + BY_TAG : `./${ACTION_FOLDER}`);
}
function isEnterpriseServer(origin = "") {
  const host = /^(?:\w+:\/\/)?(?:[^@/]+@)?([\w-]+\.[\w.-]+)[:/]/.exec(origin)?.[1];
  return host !== void 0 && !/(^|\.)(github|ghe)\.com(-|$)/.test(host);
}
function forEnterpriseServer(workflow) {
  return workflow.replace(/^ *cache-mode: .*\n/m, "").replace(/upload-artifact@v\d+/, "upload-artifact@v3");
}
function secretsOf(config) {
  const cli = cliOf(config);
  return cli ? secretNames(cli) : [];
}
function keysOf(config) {
  const line = (name) => `  ${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]
`;
  const secrets = secretsOf(config);
  if (secrets.length === 0) return `# Pass your agent its key here:
# env:
# ${line("OPENAI_API_KEY")}`;
  return `env:
  # Add ${secrets.length > 1 ? "one of these secrets" : "this secret"}.
${secrets.map(line).join("")}`;
}
function indent(lines, columns) {
  return lines.replace(/^(?=.)/gm, " ".repeat(columns));
}

export {
  PLACEHOLDER_ACTION,
  workflowFile,
  secretsOf
};
