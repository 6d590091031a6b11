# The manifest that Probot's set-up page registers. Names are unique on GitHub, so you are asked for your own.
name: Ralph
description: Turns labelled issues into pull requests, and passes commands on to the repository's Ralph workflow.
# GitHub requires a home page. Any address will do.
url: https://github.com
public: false

default_events:
  - issues
  - issue_comment
  - pull_request
  - pull_request_review
  - pull_request_review_comment

default_permissions:
  metadata: read # who may write
  contents: write # the branch and its plan files
  pull_requests: write # the draft, and replies on it
  issues: write # replies and reactions
  actions: write # starting the workflow
