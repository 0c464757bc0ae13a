# shellcheck shell=bash
# Sourced by every script in this folder. It moves to the root of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# What is kept between runs. Every checkout on a machine shares it.
CILFUZZ_CACHE=${CILFUZZ_CACHE:-${XDG_CACHE_HOME:-${HOME:-$PWD}/.cache}/cilfuzz}

say() { printf '%s: %s\n' "ci/${0##*/}" "$*" >&2; }

die() {
  say "$@"
  exit 2
}

have() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the running script if the first argument asks for help.
offer_help() {
  if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    sed -n '2,/^[^#]/s/^# \?//p' "ci/${0##*/}"
    exit 0
  fi
}

# conda_package NAME VERSION: installs it from conda-forge into the cache, once, and prints its prefix. It fails if that
# would take a micromamba which is not there.
conda_package() {
  local prefix=$CILFUZZ_CACHE/$1-$2
  if [[ ! -e $prefix/.complete ]]; then
    have micromamba || return 1
    say "installing $1 $2 into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" >&2 ||
      die "micromamba could not install $1 $2"
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# Prints a duration such as 90, 30s, 10m or 1h30m in seconds.
seconds_in() {
  [[ $1 =~ ^(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s?)?$ && $1 == *[1-9]* ]] || die "'$1' is not a duration such as 30s, 10m or 1h30m"
  echo $((10#${BASH_REMATCH[2]:-0} * 3600 + 10#${BASH_REMATCH[4]:-0} * 60 + 10#${BASH_REMATCH[6]:-0}))
}

configure() { cmake --preset "$1" -DCILFUZZ_WERROR="${CILFUZZ_WERROR:-ON}" --log-level=WARNING >/dev/null; }

# build PRESET [OPTION...]. Ninja's default of two jobs more than there are cores only costs memory.
build() {
  configure "$1"
  cmake --build --preset "$1" --parallel "$(nproc)" "${@:2}"
}
