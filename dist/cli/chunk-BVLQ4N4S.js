import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{g as p,j as l}from"./chunk-DQSNF3I7.js";import{i as y}from"./chunk-3QPND7OZ.js";import{d as g}from"./chunk-G53N4F6X.js";import{existsSync as O,readFileSync as A}from"node:fs";import{join as m}from"node:path";var o=".github/actions/ralph",d=e=>`${JSON.stringify(e,null,2)}
`;function T(e,t){let s=n=>A(m(e,n),"utf8"),r=["biome.json","biome.jsonc"].some(n=>O(m(t,n))),i={"action.yml":s("action.yml"),"dist/action.js":`/* eslint-disable */
// @ts-nocheck
${s("dist/action.js")}`,"package.json":d({private:!0,type:"module"}),".gitignore":`# Most projects ignore dist/, and the Action needs its own.
!*
`,".gitattributes":`* linguist-vendored
dist/** linguist-generated -diff -text
`,".prettierrc":d({requirePragma:!0,useTabs:!1,tabWidth:2}),...r&&{"biome.json":`{ "root": false, "files": { "includes": ["!**"] } }
`}};return Object.fromEntries(Object.entries(i).map(([n,f])=>[`${o}/${n}`,f]))}var h=g(y(),1);var u=`name: Ralph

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
`;var z=".github/workflows/ralph.yml",w="OWNER/ralph@v1",a=" # zizmor: ignore[unpinned-uses]",_=/^ *# Set up your toolchain here.*\n/m,v=/^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m,
$=/^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;function L({uses:e,steps:t,config:s}){let r=e?"":`${v.exec(u)?.[0]}${c(`sparse-checkout: ${o}
`,10)}`,i=t.length>0?c((0,h.stringify)(t).replace(/^- uses: .*/gm,`$&${a}`),6):"";return u.replace(/^(?= *- id: route\n)/m,()=>r).replace(_,n=>n+i).replace($,n=>s.agent==="claude"?n:c(C(s),8)).replaceAll(
w+a,e?e+a:`./${o}`)}function k(e){let t=p(e);return t?l(t):[]}function C(e){let t=r=>`  ${r}: \${{ secrets.${r} }} # zizmor: ignore[secrets-outside-env]
`,s=k(e);return s.length===0?`# Pass your agent its key here:
# env:
# ${t("OPENAI_API_KEY")}`:`env:
  # Add ${s.length>1?"one of these secrets":"this secret"}.
${s.map(t).join("")}`}function c(e,t){return e.replace(/^(?=.)/gm," ".repeat(t))}export{o as a,T as b,z as c,w as d,L as e,k as f};
