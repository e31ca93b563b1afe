name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The outside pages include Debian's Python documentation, and Debian's Chromium is not a snap.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./dev lint
      - run: ./dev test

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      # Git on Windows would change the line endings of scripts and of the tests' data.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --no-self-update --profile minimal --component clippy --target wasm32-unknown-unknown
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo build -p tabwarden --locked
      - run: cargo clippy -p tabwarden --locked -- -D warnings
      # The host crates' own tests use Unix's processes and links. The journeys stand in for them.
      - run: >-
          cargo test --locked --no-fail-fast
          -p tabwarden-audit -p tabwarden-cdp -p tabwarden-policy -p tabwarden-receipts -p tabwarden-secrets -p tabwarden-toolset
      - run: bash .ci/desktop.sh target/debug
