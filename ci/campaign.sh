# shellcheck shell=bash
# Sourced by ci/per-change, ci/nightly and ci/summarise, after common.sh. It goes back to the caller's folder, so that
# every path means what it does there.

root=$PWD
cd "${caller_folder:?}" || exit

cilfuzz=
out='cilfuzz-out'
regressions=()
comparing=() # For both fuzz and triage.
checking=()  # Likewise, the flags that take no value.
fuzzing=()
operands=()

# read_options DEFAULT_TIME OPTION...
read_options() {
  time=$1
  shift
  while (($# > 0)); do
    if [[ $1 != -* ]]; then
      operands+=("$1")
      shift
      continue
    fi
    if [[ $1 =~ ^--(no-(avoid|guide|probe|vary)|gc-stress|check-heap)$ ]]; then
      if [[ $1 == --no-* ]]; then fuzzing+=("$1"); else checking+=("$1"); fi
      shift
      continue
    fi
    [[ $1 =~ ^--(cilfuzz|out|time|regressions|engine|reference|baseline|also|known|seed|runs|shard|jobs|size|features|avoid|corpus|aim|suite)$ ]] ||
      die "unknown option '$1'; see --help"
    (($# > 1)) || die "$1 needs a value"
    # An empty value leaves the default, which spares a workflow its conditions.
    [[ -z $2 ]] || case $1 in
      --cilfuzz) cilfuzz=$2 ;;
      --out) out=$2 ;;
      --time) time=$2 ;;
      --regressions) regressions+=("$2") ;;
      --engine | --reference | --baseline | --also | --known) comparing+=("$1" "$2") ;;
      *) fuzzing+=("$1" "$2") ;;
    esac
    shift 2
  done
}

provide_cilfuzz() {
  if [[ -z $cilfuzz ]]; then
    (cd "$root" && ci/install && build release --target cilfuzz) >&2 || die "the build failed"
    cilfuzz=$root/build/release/bin/cilfuzz
  fi
  have "$cilfuzz" || die "there is no program $cilfuzz"
}

status=0

# Keeps the exit code that matters most: 1 for a new finding, then 2, then 3.
note_status() { if (($1 != 0 && (status == 0 || $1 < status))); then status=$1; fi; }

run_campaign() {
  [[ " ${fuzzing[*]} " == *' --jobs '* ]] || fuzzing+=(--jobs "$(nproc)")
  "$cilfuzz" fuzz --time "$time" --out "$out" "${comparing[@]}" "${checking[@]}" "${fuzzing[@]}" || note_status $?
}

triage() { "$cilfuzz" triage --out "$out" "${comparing[@]}" "${checking[@]}" "$@" || note_status $?; }

# Ends the script.
finish() {
  if [[ -d $out/findings ]]; then
    "$cilfuzz" report "$out" || note_status $?
    if [[ -n ${GITHUB_STEP_SUMMARY:-} && -f $out/summary.md ]]; then cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
  fi
  exit "$status"
}
