name: Ralph check

on: pull_request

permissions: {}

env:
  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      # Set up your toolchain here, as in your CI.
      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]
        with:
          step: check
