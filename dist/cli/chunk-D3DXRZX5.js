import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{g as p,j as c}from"./chunk-QZYUTERG.js";import{I as o,i as d}from"./chunk-SBQ4XRVQ.js";import{d as m}from"./chunk-G53N4F6X.js";var l=m(d(),1);var i=`name: Ralph

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  schedule:
    - cron: 23 2 * * * # the nightly run
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to continue. Leave it empty to start the nightly run now.
      request:
        description: Set by the App. Leave it empty.

permissions: {}

jobs:
  route:
    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels and comments.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' || contains(github.event.comment.body, '/r')))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: read
      statuses: read
    outputs:
      prs: \${{ steps.route.outputs.prs }}
    steps:
      - id: route
        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: route
          pr: \${{ inputs.pr }}

  loop:
    needs: route
    if: needs.route.outputs.prs != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: read
      statuses: read
      actions: read
    strategy:
      fail-fast: false
      max-parallel: 3
      matrix:
        pr: \${{ fromJSON(needs.route.outputs.prs) }}
    concurrency:
      group: ralph-\${{ matrix.pr }}
    # If your tests need a database, add \`services:\` and \`env:\` here, as in your CI.
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      # Set up your toolchain here, as in your CI.
      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: loop
          pr: \${{ matrix.pr }}
          request: \${{ inputs.request }}
        env:
          # Add one of these secrets: an API key, or a subscription's token from \`claude setup-token\`.
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CLAUDE_CODE_OAUTH_TOKEN: \${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under \`with:\` in both of
# Ralph's steps:
#   token: \${{ secrets.RALPH_TOKEN }}
`;var g="OWNER/ralph@v1",u=" # zizmor: ignore[unpinned-uses]",A=/^ *# Set up your toolchain here.*\n/m,y=/^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m,O=/^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;
function E({uses:t,steps:e,config:s}){let n=t?"":`${y.exec(i)?.[0]}${a(`sparse-checkout: ${o}
`,10)}`,h=e.length>0?a((0,l.stringify)(e).replace(/^- uses: .*/gm,`$&${u}`),6):"";return i.replace(/^(?= *- id: route\n)/m,()=>n).replace(A,r=>r+h).replace(O,r=>s.agent==="claude"?r:a(v(s),8)).replaceAll(
g+u,t?t+u:`./${o}`)}function _(t){let e=p(t);return e?c(e):[]}function v(t){let e=n=>`  ${n}: \${{ secrets.${n} }} # zizmor: ignore[secrets-outside-env]
`,s=_(t);return s.length===0?`# Pass your agent its key here:
# env:
# ${e("OPENAI_API_KEY")}`:`env:
  # Add ${s.length>1?"one of these secrets":"this secret"}.
${s.map(e).join("")}`}function a(t,e){return t.replace(/^(?=.)/gm," ".repeat(e))}export{g as a,E as b,_ as c};
