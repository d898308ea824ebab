# shellcheck shell=bash disable=SC2034 # the variables are for whoever sources this
# What the benchmark scripts share. LIFEBREAK names a program to measure instead of building one.
export LC_NUMERIC=C
source scripts/packages.sh

program=${LIFEBREAK:-build/lifebreak}
[[ -n ${LIFEBREAK:-} ]] || scripts/run --version >/dev/null
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
missed=0

calculate() {
    awk "BEGIN { print ($1) }"
}

# The processor time of a command on one thread, which other programs disturb less than they do the clock.
# Leaves the command's output in $scratch/output.
seconds_for() {
    local TIMEFORMAT='%3U + %3S'
    { time "$@" >"$scratch/output" </dev/null 2>&3; } 3>&2 2>"$scratch/seconds"
    calculate "$(<"$scratch/seconds")"
}

median_of() {
    printf '%s\n' "$@" | sort -g | sed -n "$((($# + 1) / 2))p"
}

# json_field NAME: a number from the last output.
json_field() {
    grep -oE "\"$1\": *[0-9.e+-]+" "$scratch/output" | sed 's/.*: *//'
}

# judge LABEL RATIO TEST: the ratio must pass a test such as ">= 2".
judge() {
    local verdict=
    if (($(calculate "$2 $3") == 0)); then
        verdict="  MISSED"
        missed=1
    fi
    printf '%s %7.2f  (target %s)%s\n' "$1" "$2" "$3" "$verdict"
}
