# shellcheck shell=bash disable=SC2154
# The sections of ci/figures that plant no fault.

measure_campaigns() {
  : "${time:=20}" "${seed:=1}"
  (($# > 0)) || set -- jit jit:native coreclr
  local engine index=0
  for engine in "$@"; do
    campaign $((++index)) --engine "$engine" --seed "$seed"
    jq -r --arg engine "$engine" '
      "\($engine): \(.programs / .wall_seconds * 10 | round / 10) programs per second, " +
      "\(.il_generated / .cpu_seconds | round) instructions per CPU-second, " +
      "\(100 * .il_executed / ([.il_generated, 1] | max) | round)% executed, \(.opcodes_executed) opcodes, " +
      "\(.programs) programs, \(.inconclusive) inconclusive, \(.findings) findings"' "$out/$index.json"
  done
  campaign two-jobs --engine "$1" --seed "$seed" --jobs 2
  jq -rs --arg engine "$1" '
    "\($engine): two jobs run \(.[1].programs / ([.[0].programs, 1] | max) * 100 | round / 100) times the programs of one"
    ' "$out/1.json" "$out/two-jobs.json"
}

measure_outside() {
  : "${time:=600}" "${seed:=$SRANDOM}"
  (($# > 0)) || set -- mono mono:interp coreclr
  local engine index=0
  for engine in "$@"; do
    campaign $((++index)) --engine "$engine" --seed "$seed"
    jq -r --arg engine "$engine" --argjson seed "$seed" '
      "\($engine), from seed \($seed): \(.programs) programs in \(.cpu_seconds | round) CPU-seconds, " +
      "\(.failing_programs) failing, \(.unattributed_failures) unattributed, " +
      "\(100 * .triage_cpu_seconds / .cpu_seconds | round)% of the time on triage, " +
      "\(.findings) new findings, \(.known_findings) known",
      (.finding_groups[] | "  \(.id): \(.programs) programs, with its repro from number \(.seed - $seed + 1)")
      ' "$out/$index.json"
  done
}

measure_aot_start() {
  have mcs || die "mcs is missing; ci/install installs it"
  cat >"$out/list.cs" <<'END'
class Program
{
    static void Main() { foreach (int n in new System.Collections.Generic.List<int> { 1, 2 }) System.Console.WriteLine(n); }
}
END
  mcs -optimize+ -out:"$out/list.exe" "$out/list.cs"
  local cache TIMEFORMAT='%R s, of which %U s user and %S s system'
  for cache in 'an empty' 'a full'; do
    printf 'With %s cache: ' "$cache"
    { time CILFUZZ_CACHE=$out/cache "$cilfuzz" run --engine aot "$out/list.exe" >/dev/null; } 2>&1
  done
}

measure_scaling() {
  build release --target scaling_benchmark >&2
  build/release/tests/scaling_benchmark
}
