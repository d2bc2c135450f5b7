#!/usr/bin/env bash
# Measures how long the real window takes to answer input, on a small world and a large world, and how
# much time the overlay adds to a frame. An argument picks one of the parts: answers or overlay.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
install_missing "${build_packages[@]}" "${test_packages[@]}"
build "$root/build" flyweight
build "$root/build" stopwatch
part=${1:-answers overlay}
set -- "$root/build/flyweight"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
export STOPWATCH_TO=$PWD/marks

start() {
    echo "input $(date +%s%3N)" >marks
    LD_PRELOAD=$root/build/libstopwatch.so open_window "$@"
}

# since WORD: milliseconds from the last input to the first such mark after it
since() {
    awk -v word="$1" '$1 == "input" { from = $2; to = 0 } $1 == word && !to { to = $2 }
        END { if (!to) exit 1; printf "%.0f\n", to - from }' marks
}

note() {
    eventually since "$2" >/dev/null
    echo "$1|$(since "$2")" >>"$column"
}

# answer LABEL WORD XDOTOOL...
answer() {
    : >marks
    xdotool "${@:3}"
    eventually grep -q input marks
    sleep 0.1
    note "$1" "$2"
}

answers() {
    column=$1
    start "$1" --seed 23 --mode lod --record game.fly --force
    note 'start, to the first frame' frame
    note 'start, until all is loaded' title
    answer 'a frame of lod' frame key v v
    for view in calls flyweights chunks wireframe overdraw normal; do
        answer "view: $view" frame key F3
    done
    answer 'picking' frame mousemove --window "$window" 640 420 click 1
    xdotool key b
    answer 'the first blast' frame mousemove --window "$window" 640 420 click 1
    answer 'a later blast' frame mousemove --window "$window" 700 440 click 1
    answer 'undo' frame key ctrl+z
    answer 'save' frame key ctrl+s
    xdotool key Escape l u sleep 8 key u r sleep 3
    answer 'writing a log and its report' frame key l
    answer 'screenshot' frame key F12
    answer 'Tab, to N calls' frame key Tab
    answer 'Tab, to one' frame key Tab
    for mode in 8:culled 7:merged 6:faces 5:indirect 4:batched 3:instanced 9:lod 2:shared; do
        : >marks
        xdotool key "${mode%:*}"
        eventually grep -q input marks
        if grep -q "${mode#*:} would need" stderr; then
            echo "switch to ${mode#*:}, until it is whole|-" >>"$column"
        else
            note "switch to ${mode#*:}, until it is whole" title
        fi
    done
    quit ctrl+q
    rm -rf state
    start --replay game.fly --mode lod
    note 'a replay, until all is loaded' title
    answer 'a replay, to its end' frame mousemove --window "$window" 832 650 click 1
    answer 'a replay, back to its start' frame mousemove --window "$window" 350 650 click 1
    quit ctrl+q
}

# Short turns with and without the overlay alternate, so that a drift in speed affects both alike.
overlay() {
    start
    for pane in 'as it starts:' 'with the ladder:p' 'with the shader:F6'; do
        [[ ${pane#*:} ]] && xdotool key "${pane#*:}" sleep 0.5
        : >marks
        for _ in {1..41}; do
            xdotool key h sleep 0.7
        done
        xdotool key h sleep 0.5
        awk -v label="${pane%:*}" '$1 == "input" { turn++; last = 0 }
            $1 == "frame" { if (last) { sum[turn] += $2 - last; count[turn]++ }; last = $2 }
            END { for (t = 1; t < 40; t += 2) { r = log(sum[t + 1] / count[t + 1] * count[t] / sum[t]); a += r; b += r * r }
                mean = a / 20; reach = 2.093 * sqrt((b / 20 - mean * mean) / 19)
                printf "The overlay, %s: %+.1f%% (%+.1f to %+.1f)\n", label, 100 * exp(mean) - 100,
                    100 * exp(mean - reach) - 100, 100 * exp(mean + reach) - 100 }' marks
    done
    quit ctrl+q
}

if [[ $part == *answers* ]]; then
    answers terrain:50
    answers terrain:900
    printf '%-38s %10s %11s\n' ms terrain:50 terrain:900
    paste -d'|' terrain:50 terrain:900 | awk -F'|' '{ printf "%-38s %10s %11s\n", $1, $2, $4 }'
fi
[[ $part != *overlay* ]] || overlay
