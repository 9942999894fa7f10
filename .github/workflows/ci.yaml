name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    name: ${{ matrix.part }}
    strategy:
      fail-fast: false
      matrix:
        part: [tests, lints, deploy]
    runs-on: ubuntu-latest
    # Debian, since Ubuntu has Chromium only as a snap.
    container: rust:1.95-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: apt-get update -qq && apt-get install -qq -y python3-venv
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.part }}
      - name: Cache the servers that the tests run
        uses: actions/cache@v4
        with:
          path: ~/.cache/spark-sweeper
          key: tools-${{ matrix.part }}-${{ hashFiles('scripts/fetch-tools') }}
      - run: .ci/run ${{ matrix.part }}

  cluster:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-bookworm
      # For the kubelet and containerd, which get namespaces and a cgroup of their own inside it.
      options: --privileged --cgroupns=host
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The last release is built from the history.
          fetch-depth: 0
      - run: git config --system --add safe.directory "$PWD"
      - run: apt-get update -qq && apt-get install -qq -y python3-venv
      - uses: Swatinem/rust-cache@v2
      - name: Cache the servers and the images
        uses: actions/cache@v4
        with:
          path: ~/.cache/spark-sweeper
          key: cluster-${{ hashFiles('scripts/fetch-tools', 'scripts/cluster/images', 'tests/cluster/image/*') }}
      - run: scripts/check-cluster
