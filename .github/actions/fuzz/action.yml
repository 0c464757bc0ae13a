name: Fuzz a CIL runtime
description: Builds cilfuzz, replays a regression corpus, fuzzes an engine, and fails on a new finding.
inputs:
  engine:
    description: The runtime, such as "cmd=build/myclr {}" or "@myclr.json".
    required: true
  baseline:
    description: An earlier build of the runtime, named in the same way. The job then fails only where that is right.
    default: ''
  time:
    description: How long to fuzz.
    default: 3m
  known:
    description: A folder of findings, or a file of patterns, that do not count as new.
    default: ''
  regressions:
    description: A folder of .il or .exe programs to replay first.
    default: ''
  shard:
    description: Which share of the seeds to run, as I/N.
    default: 1/1
  seed:
    description: The first seed. By default it is random.
    default: ''
  size:
    description: About how many instructions a program has.
    default: ''
  features:
    description: The only features to use, such as "csharp".
    default: ''
  avoid:
    description: Features, opcodes and library methods to do without.
    default: ''
  flags:
    description: Any other flags of "cilfuzz fuzz", one on each line with its value, such as "--jobs 2".
    default: ''
  artifact:
    description: The name under which the findings and the report are uploaded. Each job needs its own.
    default: cilfuzz

runs:
  using: composite
  steps:
    - uses: actions/cache@v4
      with:
        path: ~/.cache/ccache
        key: cilfuzz-${{ runner.os }}-${{ github.run_id }}-${{ inputs.artifact }}
        restore-keys: cilfuzz-${{ runner.os }}-
    - uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/cilfuzz-corpus
        key: cilfuzz-corpus-${{ inputs.artifact }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: cilfuzz-corpus-${{ inputs.artifact }}-
    - shell: bash
      env:
        CILFUZZ_WERROR: 'OFF'
        ENGINE: ${{ inputs.engine }}
        BASELINE: ${{ inputs.baseline }}
        DURATION: ${{ inputs.time }}
        KNOWN: ${{ inputs.known }}
        REGRESSIONS: ${{ inputs.regressions }}
        SHARD: ${{ inputs.shard }}
        SEED: ${{ inputs.seed }}
        SIZE: ${{ inputs.size }}
        FEATURES: ${{ inputs.features }}
        AVOID: ${{ inputs.avoid }}
        FLAGS: ${{ inputs.flags }}
      run: |
        flags=()
        while read -r flag value; do flags+=(${flag:+"$flag"} ${value:+"$value"}); done <<<"$FLAGS"
        # Only a guided campaign has a corpus.
        [[ $FLAGS =~ --(runs|no-guide) ]] || flags+=(--corpus "$RUNNER_TEMP/cilfuzz-corpus")
        "$GITHUB_ACTION_PATH/../../../ci/per-change" --engine "$ENGINE" --time "$DURATION" --known "$KNOWN" \
          --baseline "$BASELINE" --regressions "$REGRESSIONS" --shard "$SHARD" --seed "$SEED" --size "$SIZE" \
          --features "$FEATURES" --avoid "$AVOID" "${flags[@]}"
    # The corpus is carried over after a finding too.
    - uses: actions/cache/save@v4
      if: ${{ !cancelled() }}
      with:
        path: ${{ runner.temp }}/cilfuzz-corpus
        key: cilfuzz-corpus-${{ inputs.artifact }}-${{ github.run_id }}-${{ github.run_attempt }}
    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() }}
      with:
        name: ${{ inputs.artifact }}
        path: cilfuzz-out
