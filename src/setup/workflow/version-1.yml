name: Ralph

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
      prs: ${{ steps.route.outputs.prs }}
    steps:
      - id: route
        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: route
          pr: ${{ inputs.pr }}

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
        pr: ${{ fromJSON(needs.route.outputs.prs) }}
    concurrency:
      group: ralph-${{ matrix.pr }}
    # If your tests need a database, add `services:` and `env:` here, as in your CI.
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      # Set up your toolchain here, as in your CI.
      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: loop
          pr: ${{ matrix.pr }}
          request: ${{ inputs.request }}
        env:
          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of
# Ralph's steps:
#   token: ${{ secrets.RALPH_TOKEN }}
