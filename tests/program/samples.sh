# shellcheck shell=bash source=tests/support/shell.sh
# Real files, against an independent reader. FLYWEIGHT_SAMPLES names the folder with expected.tsv.
source "$(dirname "$0")/../support/shell.sh"
samples=${FLYWEIGHT_SAMPLES:-}
[[ -n $samples ]] || { echo 'FLYWEIGHT_SAMPLES is not set' && exit 77; }

checked=0
while IFS=$'\t' read -r path kind x y z cells _; do
    [[ $kind == vox ]] || continue
    if [[ $cells == 0 ]]; then
        refuses 2 'no visible voxels' info "$samples/$path" --json
    else
        "$flyweight" info "$samples/$path" --json >info.json
        holds info.json ".size == [$x, $y, $z] and .cells == $cells"
    fi
    checked=$((checked + 1))
done <"$samples/expected.tsv"
echo "$checked files match"
((checked == $(find "$samples" -name '*.vox' | wc -l)))

for driver in llvmpipe softpipe zink; do
    for path in mmmm/scene_sumo.vox ogt/test_multiple_model_scene.vox godot-importer/vox-icon.vox; do
        GALLIUM_DRIVER=$driver "$flyweight" verify "$samples/vox/$path" --size 320x180 --shading full
    done
done
