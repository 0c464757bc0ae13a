name: Each change
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: all-${{ github.sha }}
          restore-keys: all-
      - run: .ci/run

  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: release-${{ github.sha }}
          restore-keys: release-
      - run: ci/per-change --time 3m --shard ${{ matrix.shard }}/${{ strategy.job-total }} --known corpus/known.supp
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: cilfuzz-out

  summary:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: release-${{ github.sha }}
          restore-keys: release-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: ci/summarise shards --out merged
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: merged
