# shellcheck shell=bash disable=SC2154
# The sections of ci/figures that count the blocks of an outside runtime's compiler.

# describe_reach NAME LABEL
describe_reach() {
  jq -r --arg heading "$2" '
    "\($heading): \(.blocks_reached) of \(.traced_binaries | map(.blocks) | add) blocks, \(.programs) programs, " +
    "\(.cpu_seconds | round) CPU-seconds, \(.findings) new findings, \(.known_findings) known",
    "  \(.finding_groups | map(.id) | sort | join(" "))"' "$out/$1.json"
}

measure_reach() {
  : "${time:=1800}" "${seed:=$SRANDOM}"
  campaign 1 --engine "${1:-coreclr}" --seed "$seed"
  describe_reach 1 "from seed $seed"
  jq -r '.timeline as $samples | (15, 30, 60, 120, 300, 600, 1200) as $limit | select($limit < $samples[-1].wall_seconds)
    | $samples | map(select(.wall_seconds <= $limit)) | last // empty
    | "  \(.blocks_reached) blocks after \(.wall_seconds | round) s"' "$out"/1/campaigns/*.json
}

# The two of a pair run at once, so that whatever else the machine does slows both.
measure_guidance() {
  : "${time:=1200}" "${trials:=3}" "${seed:=$SRANDOM}"
  local pair first guided
  for ((pair = 1; pair <= trials; ++pair)); do
    first=$((seed + pair * 10000000))
    campaign "$pair-guided" --engine "${1:-coreclr}" --seed "$first" &
    guided=$!
    campaign "$pair-unguided" --engine "${1:-coreclr}" --seed "$first" --no-guide
    wait "$guided"
    describe_reach "$pair-guided" "from seed $first, with guidance"
    describe_reach "$pair-unguided" "from seed $first, without"
  done
}
