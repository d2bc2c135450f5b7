# shellcheck shell=bash source=tests/support/shell.sh
# Real files, against an independent reader. FLYWEIGHT_SAMPLES names the folder with expected.tsv.
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/rasterizer.sh
source "$source_root/tests/support/rasterizer.sh"
samples=${FLYWEIGHT_SAMPLES:-}
[[ -n $samples ]] || { echo 'FLYWEIGHT_SAMPLES is not set' && exit 77; }

checked=0
while IFS=$'\t' read -r path kind x y z cells notes; do
    file=$samples/$path
    checked=$((checked + 1))
    if [[ $cells == 0 ]]; then
        refuses 2 'no visible' info "$file" --json
        continue
    elif [[ $kind == tiled && $notes != orthogonal* ]]; then
        refuses 2 "${notes%%;*}" info "$file" --json
        continue
    fi
    "$flyweight" info "$file" --json >info.json
    count=$([[ $kind == obj ]] && echo triangles || echo cells)
    for pair in "size[0] $x" "size[1] $y" "size[2] $z" "$count $cells"; do
        [[ $pair == *' -' ]] || holds info.json ".${pair% *} == ${pair#* }"
    done
    # The two largest would take minutes in software. Small pictures keep the rest quick.
    if (($(jq .objects info.json) < 100000)); then
        "$flyweight" verify "$file" --size 320x180 --shading plain --budget 100 >report 2>&1 || fail "$(<report)"
    fi
    if [[ $kind == tiled ]]; then
        compare_with_tiled "$file"
    fi
done < <(tail -n +2 "$samples/expected.tsv")
echo "$checked files match"
((checked > 0))

"$flyweight" bench "$samples/vox/ogt/test_multiple_model_scene.vox" --models --modes shared,instanced \
    --size 64x64 --frames 1 --rounds 1 --out . >/dev/null
holds summary.json '[.modes[].draw_calls] == [104, 41]'

for driver in llvmpipe softpipe zink; do
    for path in mmmm/scene_sumo.vox ogt/test_multiple_model_scene.vox godot-importer/vox-icon.vox; do
        GALLIUM_DRIVER=$driver "$flyweight" verify "$samples/vox/$path" --size 240x135 --shading full
    done
done
