name: Nightly
on:
  schedule:
    - cron: 17 1 * * *
  workflow_dispatch:
permissions:
  contents: read

jobs:
  generator:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        engine: [jit, 'jit:native', 'jit:x86', aot]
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
      - run: >-
          ci/nightly generator --time 3h --engine ${{ matrix.engine }} --shard ${{ matrix.shard }}/2
          --known corpus/known.supp
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-generator-${{ strategy.job-index }}
          path: cilfuzz-out

  guided:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        fuzzer: [libfuzzer, afl]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: all-${{ github.sha }}
          restore-keys: all-
      - uses: actions/cache/restore@v4
        with:
          path: cilfuzz-out/${{ matrix.fuzzer }}/corpus
          key: corpus-${{ matrix.fuzzer }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.fuzzer }}-
      - run: ci/nightly ${{ matrix.fuzzer }} --time 3h --known corpus/known.supp
      # The corpus is carried over after a finding too.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: cilfuzz-out/${{ matrix.fuzzer }}/corpus
          key: corpus-${{ matrix.fuzzer }}-${{ github.run_id }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.fuzzer }}
          path: |
            cilfuzz-out
            !cilfuzz-out/*/corpus

  sanitizers:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: sanitizers-${{ github.sha }}
          restore-keys: sanitizers-
      - run: ci/test sanitizers

  library:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.401
      - run: ci/test --tests-regex CoreLibrary
        env:
          CILFUZZ_LIBRARY_SEED: ${{ github.run_number }}
          CILFUZZ_WERROR: 'OFF'

  compilers:
    runs-on: ubuntu-latest
    container: debian:testing
    strategy:
      fail-fast: false
      matrix:
        compiler: [g++, clang++]
    steps:
      - uses: actions/checkout@v4
      - run: ci/test
        env:
          CXX: ${{ matrix.compiler }}
          CILFUZZ_WERROR: 'OFF'

  package:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # Without git, the checkout would be no repository.
      - run: apt-get update -qq && apt-get install -qq --yes git
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/cilfuzz
          key: release-${{ github.sha }}
          restore-keys: release-
      - run: git config --global --add safe.directory '*' && ci/package && ci/package --from-git
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: deb
          path: build/release/*.deb

  summary:
    needs: [generator, guided]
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
