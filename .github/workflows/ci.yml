name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    # The tools are written for this system, and install what they need.
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Tests, command: .ci/run }
          - { name: Downloads, command: tools/dist/release }
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - name: Trust the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/echoes
          # A key is never written twice, so each commit saves its own objects over the last one's.
          key: ${{ matrix.name }}-${{ hashFiles('cmake/cross/**', 'tools/dist/*') }}-${{ github.sha }}
          restore-keys: ${{ matrix.name }}-${{ hashFiles('cmake/cross/**', 'tools/dist/*') }}-
      - run: ${{ matrix.command }}
      - if: matrix.name == 'Downloads'
        uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            dist/echoes[-_]*
            dist/SHA256SUMS
          if-no-files-found: error
