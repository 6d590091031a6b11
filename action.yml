name: Ralph loop
description: Turns a labelled issue into a pull request, one checked task at a time.
branding:
  icon: repeat
  color: yellow

inputs:
  step:
    description: "`route` names the pull requests to work on, `loop` works on one, and `all` does both in one job, with no lock per pull request. `check` only judges the event's pull request, with no agent. `report` writes the repository's report."
    default: all
  pr:
    description: The pull request to work on.
  request:
    description: An opaque id from the App or a review. A dispatch without one is a request of its own.
  token:
    description: The token for the API and for pushing. With an App's or a personal one, your CI starts without approval.
    default: ${{ github.token }}
  working-directory:
    description: Where the repository is checked out, when actions/checkout was given a `path`.
  agent:
    description: "`claude`, `codex`, `gemini`, `opencode`, `acp` or `command`."
  agent-version:
    description: The version of the agent's CLI to install. By default, the one on PATH is used, or else a pinned one is installed.
  model:
    description: One model, or a comma-separated list with one per attempt.
  effort:
    description: One effort, or a comma-separated list with one per attempt.
  mode:
    description: "`basic`, `spec`, `tdd`, `fix` or `explore`."
  max-iterations:
    description: Iterations in one run.
  max-time:
    description: The length of one run, like `90m` or `5h`.
  max-cost:
    description: US dollars for one run, or `off`.
  has-report:
    description: For `route`, where a `report` job follows. The night's summary then names only what was not started.
  job-status:
    description: Leave it as it is. After a step that has failed, Ralph only tells the pull request so.
    default: ${{ job.status }}

outputs:
  prs:
    description: The pull requests to work on, as JSON like `[12,15]`.
    value: ${{ steps.ralph.outputs.prs }}
  outcome:
    description: "`done`, `limit`, `paused`, `waiting`, `stalled`, `stopped` or `error`. Empty when there was nothing to do."
    value: ${{ steps.ralph.outputs.outcome }}
  iterations:
    description: The number of iterations in this run.
    value: ${{ steps.ralph.outputs.iterations }}
  cost:
    description: This run's cost in US dollars. Empty when the agent reports none.
    value: ${{ steps.ralph.outputs.cost }}
  report:
    description: For `report`, the folder with `report.json` and `report.html`.
    value: ${{ steps.ralph.outputs.report }}

runs:
  using: composite
  steps:
    - id: ralph
      shell: bash
      env:
        INPUT_STEP: ${{ inputs.step }}
        INPUT_PR: ${{ inputs.pr }}
        INPUT_REQUEST: ${{ inputs.request }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_WORKING-DIRECTORY: ${{ inputs.working-directory }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_AGENT-VERSION: ${{ inputs.agent-version }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_EFFORT: ${{ inputs.effort }}
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_MAX-ITERATIONS: ${{ inputs.max-iterations }}
        INPUT_MAX-TIME: ${{ inputs.max-time }}
        INPUT_MAX-COST: ${{ inputs.max-cost }}
        INPUT_HAS-REPORT: ${{ inputs.has-report }}
        INPUT_JOB-STATUS: ${{ inputs.job-status }}
        RALPH_JOB_TOKEN: ${{ github.token }}
      # The Node on PATH is the project's, and may be old. It stays as it is for the gates.
      # `exec` lets a cancelled job's signal reach Ralph, which then saves and pushes.
      run: |
        for node in node "${RUNNER_TOOL_CACHE:-/opt/hostedtoolcache}"/node/*/*/bin/node; do
          if "$node" -e 'process.exit(AbortSignal.any && [].toSorted ? 0 : 1)' 2>/dev/null; then
            exec "$node" "$GITHUB_ACTION_PATH/dist/action.js"
          fi
        done
        echo "::error::Ralph needs Node 20.3 or later, on PATH or in the runner's tool cache. Add an actions/setup-node step before it."
        exit 1
