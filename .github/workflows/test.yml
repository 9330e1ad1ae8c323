name: test
on:
  push:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

defaults:
  run:
    shell: bash -el {0}

jobs:
  test:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ci/demo
      - run: ci/test

  wide:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: debian:12 # which the other drivers and compilers are unpacked for
    timeout-minutes: 300
    defaults:
      run:
        shell: bash # since Debian's login shell would drop micromamba from the PATH
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # for the release's tests
      - uses: mamba-org/setup-micromamba@v2
      # A cache is never overwritten, so each run saves its own and starts from the latest.
      - uses: actions/cache/restore@v4
        with:
          path: |
            build/ci/cache
            build/ci/pocl
          key: programs-${{ github.run_id }}
          restore-keys: programs-
      - run: git config --global --add safe.directory "$PWD"
      - run: ci/test wide
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: |
            build/ci/cache
            build/ci/pocl
          key: programs-${{ github.run_id }}
