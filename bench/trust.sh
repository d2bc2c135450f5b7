#!/usr/bin/env bash
# Counts how often the benchmark reports a difference that is not there, and how often it misses one.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
install_missing "${build_packages[@]}" jq
build "$root/build" flyweight
build "$root/build" handicap
enter_scratch
work=(terrain:64 --size 640x360 --frames 3 --rounds 20 --force)

differs() {
    jq ".modes[1].ratio | if .low > 1 or ($2 and .high < 1) then 1 else 0 end" "$1/summary.json"
}
same=0 slower=0
for _ in {1..20}; do
    "$root/build/flyweight" bench "${work[@]}" --modes instanced,instanced --out same >/dev/null
    "$root/build/handicap" 1.25 instanced-2 "${work[@]}" --modes instanced,instanced --out slower
    same=$((same + $(differs same true)))
    slower=$((slower + $(differs slower false)))
done
echo "A mode compared with itself: $same of 20 runs report a difference."
echo "The same mode made 25% slower: $slower of 20 runs report a difference."

run() {
    "$root/build/handicap" "$1" "$2" "${work[@]}" --modes shared,instanced,merged --out "$3"
}
# tally LABEL PAIR...: counts compare's exit statuses
tally() {
    local label=$1 pair status counts=(0 0 0 0)
    shift
    for pair; do
        status=0
        "$root/build/flyweight" compare "${pair%:*}" "${pair#*:}" &>/dev/null || status=$?
        counts[status]=$((counts[status] + 1))
    done
    echo "compare, $label: ${counts[0]} pass, ${counts[1]} regressions, ${counts[3]} too noisy."
}
repeats=() one=() all=()
for i in {1..5}; do
    run 1 all "plain$i"
    run 2 instanced "one$i"
    run 2 all "all$i"
    for j in {1..5}; do
        ((i == j)) || repeats+=("plain$j:plain$i")
        one+=("plain$j:one$i")
        all+=("plain$j:all$i")
    done
done
tally 'repeats of a run' "${repeats[@]}"
tally 'one mode twice as slow' "${one[@]}"
tally 'all twice as slow' "${all[@]}"
