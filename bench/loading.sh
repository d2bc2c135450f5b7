#!/usr/bin/env bash
# Load time and peak memory of each format, at a usual size and at ten times it.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
install_missing "${build_packages[@]}" time imagemagick assimp-utils zstd
build "$root/build" flyweight
enter_scratch
convert -seed 1 -size 256x256 xc: +noise Random -depth 8 sheet.png

# Each of these writes a file with about SIDE x SIDE tiles, pixels, voxels or quads.
gids() {
    awk -v n=$(($1 * $1)) 'BEGIN { for (i = 1; i <= n; i++) printf "%d%s", 1 + int(rand() * 256), i < n ? "," : "" }'
}
make_tmx() {
    echo "<map orientation='orthogonal' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>
        <layer width='$1' height='$1'><data encoding='csv'>$(gids "$1")</data></layer></map>" >"$2"
}
make_tmj() {
    echo "{'orientation':'orthogonal','tilewidth':16,'tileheight':16,
        'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,'image':'sheet.png'}],
        'layers':[{'type':'tilelayer','width':$1,'height':$1,'data':[$(gids "$1")]}]}" | tr "'" '"' >"$2"
}
make_png() {
    convert -seed 1 -size "$1x$1" plasma: -colorspace Gray -depth 16 "$2"
}
make_jpg() {
    make_png "$@"
}
make_obj() {
    awk -v n="$1" 'BEGIN {
        for (z = 0; z <= n; z++) for (x = 0; x <= n; x++) print "v", x, 9 * sin(x / 9) * cos(z / 7), z
        for (z = 0; z < n; z++) for (x = 1; x <= n; x++) { a = z * (n + 1) + x; print "f", a, a + n + 1, a + n + 2, a + 1 }
    }' >"$2"
}
make_glb() {
    make_obj "$1" mesh.obj && assimp export mesh.obj "$2" >/dev/null
}
make_fly() {
    "$root/build/flyweight" convert "terrain:$1" -o "$2"
}
make_vox() {
    LC_ALL=C awk -v n=$(($1 * $1)) 'function word(w, i) { for (i = 0; i < 4; i++) { printf "%c", w % 256; w = int(w / 256) } }
    BEGIN {
        printf "VOX "; word(150); printf "MAIN"; word(0); word(40 + 4 * n)
        printf "SIZE"; word(12); word(0); word(256); word(256); word(256)
        printf "XYZI"; word(4 + 4 * n); word(0); word(n)
        for (i = 0; i < n; i++) word(i + (1 + int(rand() * 255)) * 16777216)
    }' >"$2"
}

printf '%-7s %12s %10s %9s %8s\n' format items 'file kB' 'best ms' 'peak MB'
for row in vox:700 tmx:500 tmj:500 png:1025 jpg:1025 obj:160 glb:160 fly:700; do
    format=${row%:*}
    for side in "${row#*:}" $((${row#*:} * 3162 / 1000)); do
        "make_$format" "$side" "world.$format"
        best=999999
        for _ in 1 2 3; do
            start=$(date +%s%N)
            /usr/bin/time -f %M -o peak "$root/build/flyweight" info "world.$format" >/dev/null
            ms=$((($(date +%s%N) - start) / 1000000))
            best=$((ms < best ? ms : best))
        done
        printf '%-7s %12d %10d %9d %8d\n' "$format" $((side * side)) \
            $(($(stat -c %s "world.$format") / 1000)) "$best" $(($(<peak) / 977))
    done
done
