# shellcheck shell=bash disable=SC2154
# The sections of ci/figures that count what campaigns make of planted faults.

declare -A stage_of
faults=()

# choose_faults [FAULT...]: sets `faults` to those, or to all that x86-64 can have, and seeds the draws.
choose_faults() {
  local fault stage
  while read -r fault stage; do stage_of[$fault]=$stage; done < <(
    cat jit/faults/*.cpp jit/*/faults.cpp | tr -d ' \n' | grep -oE 'Fault\{"[a-z0-9-]+",Stage::[^}]+\}(\.only_on\(X86\))?' |
      sed -E '/only_on/d; s/.*"(.*)",Stage::([A-Za-z]+).*/\1 \2/; s/([a-z])([A-Z])/\1-\2/g' | tr '[:upper:]' '[:lower:]'
  )
  faults=("$@")
  (($# > 0)) || mapfile -t faults < <(printf '%s\n' "${!stage_of[@]}" | sort)
  # A campaign cannot choose a mode for a command, so the faults of the tiers would never show.
  if [[ $section == *-cmd ]]; then
    mapfile -t faults < <(for fault in "${faults[@]}"; do grep -q "\"$fault\"" jit/faults/tiers.cpp || echo "$fault"; done)
  fi
  for fault in "${faults[@]}"; do [[ -v stage_of[$fault] ]] || die "there is no planted fault '$fault'"; done
  RANDOM=$seed
}

# draw FAULT...: adds one that is not yet in `drawn` to it.
draw() {
  local fault left=()
  for fault in "$@"; do [[ " ${drawn[*]} " == *" $fault "* ]] || left+=("$fault"); done
  ((${#left[@]} > 0)) || die "too few faults are named for this section"
  drawn+=("${left[RANDOM % ${#left[@]}]}")
}

jit_with() {
  local IFS=,
  echo "jit:${*/#/fault/}"
}

# It starts sooner without the emulator. Without a limit, it hangs where a real runtime would.
run_flags_with() { echo "--engine $(jit_with "$@"),native --max-steps 1000000000000000"; }
jit_as_command_with() { printf 'cmd=%q run %s {}\n' "$cilfuzz" "$(run_flags_with "$@")"; }

jit_engine_file_with() {
  jq -n --arg cilfuzz "$cilfuzz" --arg host "${cilfuzz%/*}/resident-run" --arg flags "$(run_flags_with "$@")" \
    '{kind: "cmd", command: "\($cilfuzz | @sh) run \($flags) {}", resident: "\($host | @sh) \($flags)"}'
}

# shows FINDING FAULT: whether the repro fails with that fault alone, and the other options that it needs.
shows() {
  local options code=0
  options=$(jq -r '.engine | (capture("^jit:(?<list>.*)").list // "") | split(",")
                   | map(select(startswith("fault/") | not) | "," + .) | join("")' "$1/finding.json")
  "$cilfuzz" diff "$1/repro.il" --engine "jit:fault/$2$options" &>/dev/null || code=$?
  ((code == 1))
}

findings_of() { compgen -G "$out/$1/findings/*/finding.json" | sed 's|/finding.json$||' || true; }

# in_parallel COMMAND...: starts it once fewer than --jobs are running. What it prints is shown, and kept for `results`.
running=0
in_parallel() {
  ((running < jobs)) || wait_for_one
  ("$@" | tee -a "$out/results") &
  running=$((running + 1))
}

wait_for_one() {
  if ! wait -n; then
    wait
    exit 2
  fi
  running=$((running - 1))
}

# summarise AWK_PROGRAM: waits for all that was started, and runs the program over what that printed.
summarise() {
  while ((running > 0)); do wait_for_one; done
  awk "$1" "$out/results"
}

measure_selftest() {
  "$cilfuzz" selftest "$@" --json --jobs "$jobs" --seed "${seed:-1}" --time "${time:-60}" "${fuzz_options[@]}" \
    >"$out/selftest.json" 2>"$out/selftest.log" || require_summary selftest
  jq -r 'def rounded: if . == null then "none" else . * 100 | round / 100 end;
    def worst(key): [.faults[] | select(.found) | key] | max | rounded;
    "found \(.found) of \(.found + .not_found), in programs of at least \([.faults[].original_instructions // empty] | min) instructions",
    "CPU-seconds to find: median \(.median_cpu_seconds | rounded), worst \(worst(.cpu_seconds))",
    "instructions in the repro: median \(.median_reduced_instructions), worst \(.largest_reduced_instructions)",
    "CPU-seconds to reduce: median \(.median_reduction_cpu_seconds | rounded), worst \(worst(.reduction_cpu_seconds))"
    ' "$out/selftest.json"
}

count_findings() {
  campaign "$1" --engine "$(jit_with "$1")" --seed "$seed"
  echo "$1: $(jq .findings "$out/$1.json") findings"
}

measure_grouping() {
  : "${time:=60}" "${seed:=4000000}"
  choose_faults "$@"
  local fault
  for fault in "${faults[@]}"; do in_parallel count_findings "$fault"; done
  # shellcheck disable=SC2016
  summarise '{ faults[$2]++; if ($2 > most) most = $2 }
    END { for (n = 0; n <= most; n++) if (n in faults) print faults[n] " of " NR " faults gave " n " findings" }'
}

# run_mix NAME FAULT...
run_mix() {
  local name=$1
  shift
  campaign "$name" --engine "$(jit_with "$@")" --seed "$seed"
  count_faults "$name" "$@"
  [[ $section == mixes-cmd ]] || return 0
  run_until_all_are_found "$name-cmd" "$(jq .programs "$out/$name.json")" "$@"
  count_faults "$name-cmd" "$@"
}

# run_until_all_are_found NAME PROGRAMS FAULT...: through a command, which is slow.
run_until_all_are_found() {
  local name=$1 programs=$2 process count judged=0
  shift 2
  jit_engine_file_with "$@" >"$out/$name.engine"
  (time=1d start_campaign "$name" --engine "cmd=@$out/$name.engine" --seed "$seed" --runs "$programs") &
  process=$!
  while sleep 2 && kill -0 "$process" 2>/dev/null; do
    count=$(findings_of "$name" | wc -l)
    ((count > judged)) || continue
    judged=$count
    if [[ $(count_faults "$name" "$@") == *": $# of $# "* ]]; then kill "$process" 2>/dev/null || true; fi
  done
  wait "$process" || require_summary "$name"
}

# count_faults NAME FAULT...: a finding counts for each fault that is enough to make its repro fail.
count_faults() {
  local name=$1 fault finding folders count found=0 detail=''
  shift
  mapfile -t folders < <(findings_of "$name")
  for fault in "$@"; do
    count=0
    for finding in "${folders[@]}"; do if shows "$finding" "$fault"; then count=$((count + 1)); fi; done
    found=$((found + (count > 0)))
    detail+=" $fault=$count"
  done
  echo "$name: $found of $# faults found, ${#folders[@]} findings:$detail"
}

measure_mixes_cmd() { measure_mixes "$@"; }

# Each mix has two faults of one pass, one of a stage that always runs, and any two others.
measure_mixes() {
  : "${time:=60}" "${seed:=4000000}" "${trials:=10}"
  choose_faults "$@"
  local fault mix drawn partners paired=() passless=()
  local -A in_stage
  for fault in "${faults[@]}"; do in_stage[${stage_of[$fault]}]+="$fault "; done
  for fault in "${faults[@]}"; do
    if ! "$cilfuzz" gen --seed 1 --size 1 --for "jit:-${stage_of[$fault]}" &>/dev/null; then
      passless+=("$fault")
    elif [[ ${in_stage[${stage_of[$fault]}]} != "$fault " ]]; then
      paired+=("$fault")
    fi
  done
  for ((mix = 1; mix <= trials; mix++)); do
    drawn=()
    draw "${paired[@]}"
    read -ra partners <<<"${in_stage[${stage_of[${drawn[0]}]}]}"
    draw "${partners[@]}"
    draw "${passless[@]}"
    draw "${faults[@]}"
    draw "${faults[@]}"
    in_parallel run_mix "mix-$mix" "${drawn[@]}"
  done
  # shellcheck disable=SC2016
  summarise '{ way = $1 ~ /cmd/ ? "as a command" : "in process"; found[way] += $2; planted[way] += $4; findings[way] += $7 }
    END { for (way in found) print way ": " found[way] " of " planted[way] " faults found, with " findings[way] " findings" }'
}
