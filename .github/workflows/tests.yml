# Runs every test and check. It needs Debian, since Ubuntu ships Chromium and Firefox only as snaps.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # Browsers outgrow Docker's 64 MB of shared memory, and leave processes for an init to collect.
      options: --init --shm-size=2g
    env:
      DEBIAN_FRONTEND: noninteractive
      HOME: /root # Firefox will not run as root in a home that belongs to another user.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git python3 python3-venv
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # For geckodriver, which Debian lacks.
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run --thorough
