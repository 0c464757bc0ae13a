# shellcheck shell=bash disable=SC2154
# The sections of ci/figures that try `fuzz --baseline` as a gate. They use the functions of faults.sh.

# trial_with_new_fault NAME SEED ENGINE BASELINE NEW_FAULT OLD_FAULT...: ends the campaign at its first finding.
trial_with_new_fault() {
  local name=$1 start=$SECONDS pid code=0 finding result=missed
  start_campaign "$name" --seed "$2" --engine "$3" --baseline "$4" &
  pid=$!
  while kill -0 $pid 2>/dev/null; do
    if [[ -n $(findings_of "$name") ]]; then
      kill -TERM $pid 2>/dev/null || true
      break
    fi
    sleep 0.5
  done
  wait $pid || code=$?
  require_summary "$name"
  local seconds=$((SECONDS - start))
  while read -r finding; do
    if ((code == 1)) && shows "$finding" "$5"; then result=caught; fi
  done < <(findings_of "$name")
  echo "$name: $result after $seconds s, exit code $code; new: $5; old: ${*:6}"
}

# trial_unchanged NAME SEED ENGINE OLD_FAULT...
trial_unchanged() {
  local code=0 result=passed
  (start_campaign "$1" --seed "$2" --engine "$3" --baseline "$3") || code=$? result=failed
  require_summary "$1"
  echo "$1: $result, exit code $code; old: ${*:4}"
}

# run_trials FUNCTION [FAULT...]: the function gives the engine that has some faults.
run_trials() {
  : "${time:=180}" "${seed:=4000000}" "${trials:=20}"
  local engine_with=$1 trial drawn first_seed baseline
  choose_faults "${@:2}"
  for ((trial = 1; trial <= trials; trial++)); do
    drawn=()
    for _ in 1 2 3; do draw "${faults[@]}"; done
    first_seed=$((seed + trial * 1000000))
    baseline=$("$engine_with" "${drawn[@]:1}")
    if [[ $section == unchanged* ]]; then
      in_parallel trial_unchanged "trial-$trial" $first_seed "$baseline" "${drawn[@]:1}"
    else
      in_parallel trial_with_new_fault "trial-$trial" $first_seed "$("$engine_with" "${drawn[@]}")" "$baseline" "${drawn[@]}"
    fi
  done
  # shellcheck disable=SC2016
  summarise '$2 == "caught" || $2 == "passed," { right++ } $2 == "failed," { false_alarms++ }
    END { printf "%d of %d trials went as they should\n", right, NR; exit 20 * right < 19 * NR || false_alarms }'
}

measure_baseline() { run_trials jit_with "$@"; }
measure_baseline_cmd() { run_trials jit_as_command_with "$@"; }
measure_unchanged() { measure_baseline "$@"; }
measure_unchanged_cmd() { measure_baseline_cmd "$@"; }
