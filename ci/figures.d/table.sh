# shellcheck shell=bash disable=SC2154
# The sections of ci/figures that check the table of findings.

# Builds the C# programs of corpus/known-bugs that need no newer compiler, and lists every program with a known bug.
programs_with_bugs() {
  local name needs
  mkdir "$out/built"
  while IFS=$'\t' read -r name needs _; do
    if [[ $name == *.il || $needs == library || $needs == roslyn ]]; then
      echo "corpus/known-bugs/$name"
    else
      mcs -optimize+ -unsafe -warn:0 -out:"$out/built/${name%.cs}.exe" "corpus/known-bugs/$name" >&2
      echo "$out/built/${name%.cs}.exe"
    fi
  done < <(tail -n +2 corpus/known-bugs/INDEX.tsv)
  printf '%s\n' corpus/findings/{,library/,variants/}*.il
}

measure_filing() {
  (($# > 0)) || set -- mono mono:interp coreclr
  have mcs || die "mcs is missing; ci/install installs it"
  local engine programs index=0
  mapfile -t programs < <(programs_with_bugs)
  for engine in "$@"; do
    "$cilfuzz" triage "${programs[@]}" --engine "$engine" --out "$out/$((++index))" --json \
      >"$out/$index.json" 2>"$out/$index.log" || require_summary "$index"
    # A variant is named ID.NAME.il.
    jq -r --arg engine "$engine" '
      [.files[] | {bug: (.file | split("/") | last | split(".") | first), finding: .findings[]?}]
      | (group_by(.finding) | map({finding: .[0].finding, bugs: (map(.bug) | unique)})) as $findings
      | ($findings | map(select(.bugs | length > 1))) as $shared
      | "\($engine): \($findings | length) findings, of which \($shared | length) have programs of more than one name",
        ($shared[] | "  \(.finding): \(.bugs | join(", "))")' "$out/$index.json"
  done
}

# The campaign's checkpoint says what it has met so far. Here --time is CPU time.
measure_rediscovery() {
  (($# > 1)) || die "name an engine, and the bugs to wait for"
  : "${time:=3600}" "${seed:=$SRANDOM}"
  local missing=("${@:2}") process checkpoint cpu=0 count=0 met index
  (time=$((2 * time)) start_campaign 1 --engine "$1" --seed "$seed") &
  process=$!
  echo "$1, from seed $seed"
  while ((${#missing[@]} > 0 && cpu < time)) && kill -0 "$process" 2>/dev/null; do
    sleep 5
    checkpoint=$(compgen -G "$out/1/campaigns/*.json") || continue
    read -r cpu count met < <(jq -r '.summary | [(.cpu_seconds | ceil), .programs, .finding_groups[].id] | join(" ")' "$checkpoint")
    for index in "${!missing[@]}"; do
      [[ " $met " == *" ${missing[index]} "* ]] || continue
      echo "  ${missing[index]}: met within $cpu CPU-seconds and $count programs"
      unset 'missing[index]'
    done
  done
  kill -INT "$process" 2>/dev/null || true
  wait "$process" || require_summary 1
  for index in "${!missing[@]}"; do echo "  ${missing[index]}: NOT met in $cpu CPU-seconds and $count programs"; done
  ((${#missing[@]} == 0))
}
