# shellcheck shell=bash disable=SC2154
# compare_with_tiled MAP: at most 0.5% of pixels may be over 8/255 from Tiled's own picture.
compare_with_tiled() {
    local map=$1 left top columns rows width height background differing
    "$flyweight" info "$map" --json 2>/dev/null >map.json
    read -r left top columns rows < <(jq -r '"\(.origin[0]) \(.origin[2]) \(.size[0]) \(.size[2])"' map.json)
    width=$(map_value "$map" tilewidth) height=$(map_value "$map" tileheight)
    background=$(map_value "$map" backgroundcolor)
    # Named layers of objects and images are hidden: Tiled draws shapes and text, which we leave out.
    local name hidden=()
    while read -r name; do
        hidden+=(--hide-layer "$name")
    done < <(sed -nE 's/.*<(objectgroup|imagelayer) .*name="([^"]*)".*/\2/p' "$map")
    QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing "${hidden[@]}" "$map" tiled.png
    # Its picture of an infinite map starts at the first chunk of 16 that is in use.
    if [[ $(map_value "$map" infinite) =~ 1|true ]]; then
        left=$((left & 15)) top=$((top & 15))
    fi
    local size=$((columns * width))x$((rows * height))
    convert tiled.png -crop "$size+$((left * width))+$((top * height))" +repage \
        -background "${background:-#343840}" -alpha remove -alpha off tiled.png
    "$flyweight" render "$map" --size "$size" -o ours.png 2>/dev/null
    differing=$(convert tiled.png ours.png -compose difference -composite -separate \
        -evaluate-sequence max -threshold 3.2% -format '%[fx:100*mean]' info:)
    echo "${map##*/}: $differing% of pixels differ from tmxrasterizer's"
    awk "BEGIN { exit !($differing <= ${2:-0.5}) }" || fail "$map does not look as it does in Tiled"
}

# map_value MAP KEY: an attribute of the map itself.
map_value() {
    if [[ $1 == *.tmx ]]; then
        sed -n "/<map /s/.* $2=\"\([^\"]*\)\".*/\1/p" "$1"
    else
        jq -r ".$2 // empty" "$1"
    fi
}
