# shellcheck shell=bash source=tests/support/shell.sh
# The commands, with no display, from a folder far from the checkout.
source "$(dirname "$0")/../support/shell.sh"

[[ $("$flyweight" --version) =~ ^flyweight\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
[[ $("$flyweight" --help) == *bench*verify*render*info*naive*merged* ]]
[[ $("$flyweight" bench --help) == *--rounds* ]]

# info
"$flyweight" info cubes:1000 --json >info.json
holds info.json '.cells == 0 and .props == 1000'
write_vox 'Château 城 1.VOX'
LC_ALL=C "$flyweight" info 'Château 城 1.VOX' --json >info.json
holds info.json '.size == [2, 2, 1] and .cells == 3 and .types == 3 and .props == 0'
"$flyweight" info terrain:32 --json >info.json
objects=$(jq .objects info.json)

# render: red at the corner, green to its right, blue above it
"$flyweight" render 'Château 城 1.VOX' --shading plain --size 90x90 --camera 0,0,3,0,0,0 -o l.png
[[ $(convert l.png -format '%wx%h %[hex:p{35,55}] %[hex:p{55,55}] %[hex:p{35,35}]' info:) == \
    '90x90 A20000 00A200 0000A2' ]]

# The types file that the manual shows
# shellcheck disable=SC2016
sed -n '/^```json/,/^```/{/^```/!p}' "$source_root/docs/types.md" >volcano.json
"$flyweight" info terrain:64 --types volcano.json --json >info.json
holds info.json '.props > 0'

# bench
small=(--size 160x90 --frames 3 --rounds 2)
"$flyweight" bench terrain:32 "${small[@]}" --out 'a b/c' >table
[[ $(head -n 1 'a b/c/frames.csv') == \
    mode,round,frame,frame_ms,submit_ms,gpu_ms,draw_calls,instances,triangles,upload_bytes ]]
cp 'a b/c/summary.json' 'a b/c/frames.csv' .
holds summary.json '.format == 1 and .machine.software and .settings.frames == 3'
holds summary.json '.warnings | any(test("software"))'
holds summary.json "[.modes[:3][] | [.name, .draw_calls, .instances]] ==
    [[\"naive\", $objects, $objects], [\"shared\", $objects, $objects], [\"instanced\", 1, $objects]]"
holds summary.json '.modes | all(.status == "ok" and .gpu_ms == null and .mesh_ms > 0 and
    .frame_ms.median >= .submit_ms.median and .frame_ms.p99 >= .frame_ms.median)'
holds summary.json '.modes[0].gpu_bytes > 20 * .modes[2].gpu_bytes'
for mode in $(jq -r '.modes[].name' summary.json); do
    grep -q "^$mode " table
    [[ $(grep -cE "^$mode,[01],[012],[0-9.]+,[0-9.]+,,[0-9]+,[0-9]+,[0-9]+,[0-9]+$" frames.csv) == 6 ]]
    mean=$(awk -F, -v mode="$mode" '$1 == mode { sum += $4 } END { print sum / 6 }' frames.csv)
    holds summary.json ".modes[] | select(.name == \"$mode\") | .frame_ms.mean - $mean | fabs < 0.01"
done
refuses 2 'already holds results' bench terrain:32 "${small[@]}" --out 'a b/c'
cmp summary.json 'a b/c/summary.json'

GALLIUM_DRIVER=zink "$flyweight" bench cubes:1000 --modes shared,instanced "${small[@]}" \
    --sync finish --out . --force >/dev/null
holds summary.json '[.modes[].draw_calls] == [1000, 1] and .modes[1].gpu_ms.median > 0'
grep -q '^instanced,1,2,.*,1,1000,12000,76000$' frames.csv

"$flyweight" bench terrain:32 --budget 3 "${small[@]}" --out . --force >table
holds summary.json '.modes[0] | .status == "skipped" and (.reason | test("budget")) and
    .frame_ms == null and .draw_calls == null'
grep -q '^naive *skipped' table
[[ $(grep -c ^naive frames.csv) == 0 ]]

# The bare program, with no display
"$flyweight" terrain:32 --size 160x90 >table 2>stderr
grep -q 'no display' stderr
grep -q '^instanced  *1 ' table
