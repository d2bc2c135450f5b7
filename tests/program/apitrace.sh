# shellcheck shell=bash source=tests/support/shell.sh
# An outside witness sees the same calls that the program counts and traces.
source "$(dirname "$0")/../support/shell.sh"

for world in terrain:48 cubes:1000 tiles:32; do
    "$flyweight" bench $world --size 64x64 --frames 1 --rounds 1 --out . --force >/dev/null
    for mode in $(jq -r '.modes[].name' summary.json); do
        rm -f frame.trace
        ASAN_OPTIONS+=:detect_leaks=0 apitrace trace --api egl -o frame.trace \
            "$flyweight" trace $world --mode "$mode" --size 64x64 --all 2>/dev/null >ours
        apitrace dump --verbose frame.trace >theirs
        # The frame lies between the last two checks for an error.
        diff <(grep -o '^gl[A-Za-z0-9]*' ours) <(grep -oE '^[0-9]+ gl[A-Za-z0-9]*' theirs | cut -d' ' -f2 |
            grep -vE 'glGet(Program|Active|Uniform)' |
            tr '\n' ' ' | sed -E 's/(.*) glGetError .*/\1/; s/.*glGetError //' | tr ' ' '\n' && echo)
        diff <(grep -E '^glDrawArrays' ours) <(sed -En 's/[a-z]+ = //g; s/^[0-9]+ (glDrawArrays)/\1/p' theirs)
        grep -E '^[0-9]+ gl(Multi)?Draw(Arrays|Elements|Range)' theirs >draws
        echo "$world $mode: apitrace saw $(wc -l <draws)"
        holds summary.json ".modes[] | select(.name == \"$mode\") | .draw_calls == $(wc -l <draws)"
        if [[ $mode == instanced && $world != tiles:* ]]; then
            instances=$(jq '.modes[] | select(.name == "instanced") | .instances' summary.json)
            grep -q "glDrawArraysInstanced(.*count = 36, instancecount = $instances)" draws
        fi
    done
done

"$flyweight" trace terrain:48 --mode culled --culling light >calls
grep -q '^ *1  glMultiDrawArrays$' calls

"$flyweight" trace cubes:1000 --mode shared >folded
grep -q '^... the last 3 calls 998 more times' folded
grep -q '^glUniformMatrix4fv(world_from_model, 1, ' folded
grep -q '^ *1,000  glDrawArrays$' folded
