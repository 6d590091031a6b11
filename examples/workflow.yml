# Ralph's workflow, version 3. "ralph init --upgrade" brings it up to date, and keeps your changes.
# prettier-ignore
---
name: Ralph

on:
  issues:
    types: [labeled, closed]
  issue_comment:
    types: [created]
  pull_request:
    types: [closed]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  schedule:
    - cron: 23 2 * * * # the nightly run
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to continue. Leave it empty to start the nightly run now.
      request:
        description: Set by the App, a review or a merge. Leave it empty.

permissions: {}

env:
  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }} # your organisation's configuration, under .github/ralph.yml

jobs:
  route:
    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels, comments, reviews and merges.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' ||
      (github.event_name == 'issue_comment' && github.event.sender.type != 'Bot' &&
      !startsWith(github.event.comment.body, '<!-- ralph:') && (contains(github.event.comment.body, '/r') ||
      (github.event.issue.pull_request && contains(github.event.issue.body, '<!-- ralph:'))))))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: read
      statuses: read
      actions: read
    outputs:
      prs: ${{ steps.route.outputs.prs }}
    steps:
      - id: route
        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: route
          pr: ${{ inputs.pr }}
          request: ${{ inputs.request }}
          has-report: true

  loop:
    needs: route
    if: needs.route.outputs.prs != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself
    cache-mode: read # so that an agent cannot poison what your CI restores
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
      # Set up your toolchain here, as in your CI, and download what the checks need: the sandbox reaches only registries.
      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() }} # to tell the pull request of a step above that has failed
        with:
          step: loop
          pr: ${{ matrix.pr }}
          request: ${{ inputs.request }}
        env:
          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
      # Work that could not be pushed at all.
      - if: always()
        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]
        with:
          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/ralph-unpushed
          if-no-files-found: ignore

  report:
    needs: [route, loop]
    if: >-
      !cancelled() && (github.event_name == 'schedule' || (github.event_name == 'workflow_dispatch' && !inputs.pr))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: report

  # A review, or the end of a sub-issue's pull request, runs this file as that branch has it. So this job holds no key,
  # and only starts the default branch's. A review's own event speaks for its new comments, except from the pull
  # request's author: with a personal token, each of Ralph's replies is such a review.
  review:
    if: >-
      vars.RALPH_APP != 'true' && github.event.pull_request.head.repo.full_name == github.repository &&
      ((github.event_name == 'pull_request' && contains(github.event.pull_request.body, '<!-- ralph:part-of ')) ||
      (startsWith(github.event_name, 'pull_request_review') && github.event.sender.type != 'Bot' &&
      !startsWith(github.event.comment.body, '<!-- ralph:') &&
      (contains(github.event.comment.body, '/ralph') || contains(github.event.review.body, '/ralph') ||
      (contains(github.event.pull_request.body, '<!-- ralph:') &&
      (contains(github.event.comment.body, '@ralph') || contains(github.event.review.body, '@ralph') ||
      github.event.comment.in_reply_to_id || github.event.review.state == 'changes_requested' ||
      (github.event.review.state == 'commented' && github.event.sender.login != github.event.pull_request.user.login) ||
      (github.event.comment && github.event.sender.login == github.event.pull_request.user.login))))))
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - env:
          TOKEN: ${{ github.token }}
          START: >-
            {"ref": ${{ toJSON(github.event.repository.default_branch) }},
            "inputs": {"pr": "${{ github.event.pull_request.number }}",
            "request": "${{ github.event_name == 'pull_request' && 'closed' || 'review' }}:${{ github.run_id }}"}}
        run: >-
          curl --fail-with-body --silent --show-error --retry 5 --header "Authorization: Bearer $TOKEN" --data "$START"
          "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/ralph.yml/dispatches"

# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in the
# steps `route` and `loop`:
#   token: ${{ secrets.RALPH_TOKEN }}
