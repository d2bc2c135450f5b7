# shellcheck shell=bash source=tests/support/shell.sh
# An outside witness counts the same draw calls that the program reports.
source "$(dirname "$0")/../support/shell.sh"

for world in terrain:48 cubes:1000 tiles:32; do
    "$flyweight" bench $world --size 64x64 --frames 1 --rounds 1 --out . --force >/dev/null
    for mode in $(jq -r '.modes[].name' summary.json); do
        rm -f frame.trace
        ASAN_OPTIONS+=:detect_leaks=0 apitrace trace --api egl -o frame.trace \
            "$flyweight" render $world --mode "$mode" --size 64x64 -o frame.png 2>/dev/null
        apitrace dump frame.trace | grep -E '^[0-9]+ gl(Multi)?Draw(Arrays|Elements|Range)' >draws
        echo "$world $mode: apitrace saw $(wc -l <draws)"
        holds summary.json ".modes[] | select(.name == \"$mode\") | .draw_calls == $(wc -l <draws)"
        if [[ $mode == instanced && $world != tiles:* ]]; then
            instances=$(jq '.modes[] | select(.name == "instanced") | .instances' summary.json)
            grep -q "glDrawArraysInstanced(.*count = 36, instancecount = $instances)" draws
        fi
    done
done
