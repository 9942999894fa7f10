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
