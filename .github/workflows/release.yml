name: Release

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # One machine builds for all systems, so that every binary holds the same components.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --no-self-update --profile minimal
      - run: rustup default 1.95
      - name: The tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./host/js/package.json").version')"
      - run: ./dev dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: |
            target/dist
            !target/dist/oci

  # Each archive is tried on a real machine before anything is published.
  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x64, os: ubuntu-latest }
          - { system: linux-arm64, os: ubuntu-24.04-arm, container: 'node:20-bookworm' }
          - { system: macos-arm64, os: macos-latest }
          - { system: macos-x64, os: macos-15-intel }
          - { system: windows-x64, os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Install Chromium, since this machine comes with no browser
        if: matrix.container
        run: source .ci/setup.sh && need chromium
      - name: Unpack
        run: if [[ $SYSTEM == windows-* ]]; then unzip -q dist/*-"$SYSTEM".zip; else tar -xzf dist/*-"$SYSTEM".tar.gz; fi
      - run: bash .ci/desktop.sh "tabwarden-${GITHUB_REF_NAME#v}-$SYSTEM"

  github:
    needs: [test, try]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes tabwarden-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  npm:
    needs: [test, try]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      # Its npm is new enough for trusted publishing.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Publish the binaries, then the package that names them
        run: |
          for tarball in ./npm/tabwarden-[a-z]*.tgz ./npm/tabwarden-[0-9]*.tgz; do
            npm publish --access public "$tarball"
          done

  pypi:
    needs: [test, try]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
