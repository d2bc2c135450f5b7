# shellcheck shell=bash source=tests/support/window.sh
# With any options and in any environment, the program gives a result or one clear error line.
source "$(dirname "$0")/../support/window.sh"

# copes ARGUMENT...: it works, or exits with 2 or 3 and says why in its last line.
copes() {
    local status=0
    "$flyweight" "$@" >stdout 2>stderr || status=$?
    [[ $status == 0 || ($status == [23] && $(tail -n 1 stderr) == 'flyweight: '?*) ]] ||
        fail "flyweight $*: status $status"
}

tiny=(--size 16x9 --frames 1 --rounds 1 --modes merged)
declare -A usual=([bench]="${tiny[*]}" [sweep]="${tiny[*]} --vary batch" [verify]='--size 64x36 --modes merged'
    [render]='--size 16x9 -o x.png' [trace]='--size 16x9' [info]='' [convert]='-o x.fly')
declare -A tried=()
for command in render info convert trace verify bench sweep; do
    read -ra words <<<"${usual[$command]}"
    for option in $("$flyweight" $command --help | grep -oE -- '--[a-z-]+=' | tr -d =); do
        refuses 2 "Unknown option ${option}x" $command "${option}x" 1
        [[ ${tried[$option]-} ]] && continue
        tried[$option]=1
        for value in 0 -1 99999999999999999999 2147483647 nan ''; do
            copes $command terrain:4 "${words[@]}" "$option" "$value"
        done
    done
done
for camera in 1e6,1e6,1e6,0,0,0 0,0,0,0,1e6,0 2,1,2,2,1,2.002 0,9,0,0,0,0:0,0,0,0,9,0; do
    copes bench terrain:4 --size 1x1 --frames 3 --rounds 1 --camera $camera --out . --force
done

status=0
"$flyweight" trace terrain:32 --mode naive --all 2>stderr | head -n 1 >/dev/null || status=$?
[[ $status == 141 && ! -s stderr ]] # a closed pipe ends it quietly, as it does any filter

# Too little memory for the world, and for a GL buffer. ASan cannot start under such a limit.
if ! grep -q __asan_init "$flyweight"; then
    (
        export LP_NUM_THREADS=1 MALLOC_ARENA_MAX=1 # each thread takes address space
        ulimit -v 900000
        copes render terrain:900 --mode batched --budget 9000 --threads 1 --size 16x9 -o x.png
        says 'the GL driver is out of memory'
        ulimit -v 100000
        copes info terrain:4096
        says 'out of memory'
    )
fi

mkdir locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
in_german() {
    LOCPATH=$PWD/locales LC_ALL=de_DE.UTF-8 "$@"
}
[[ $(in_german env printf %.1f 1) == 1,0 ]]
in_german "$flyweight" bench terrain:8 "${tiny[@]}" --camera 9.5,9.5,9.5,0,0,0 --out de >/dev/null
[[ $(awk -F, '{ printf "%d ", NF }' de/frames.csv) == '10 10 ' ]]
holds de/summary.json '.modes[0].frame_ms.median > 0'

# A mesh that crashes Assimp is saved while it is open. The window keeps the world that it has.
jq -n '{asset: {version: "2.0"}, scene: 0, scenes: [{nodes: [0]}],
    nodes: ([range(1; 200000) | {children: [.]}] + [{}])}' >crash.gltf
jq -n '{asset: {version: "2.0"}, scene: 0, scenes: [{nodes: [0]}], nodes: [{mesh: 0}],
    meshes: [{primitives: [{attributes: {POSITION: 0}}]}], bufferViews: [{buffer: 0, byteLength: 36}],
    buffers: [{byteLength: 36, uri: "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}],
    accessors: [{bufferView: 0, componentType: 5126, count: 3, type: "VEC3"}]}' >open.gltf
open_window open.gltf --size 320x200
mv crash.gltf open.gltf
says 'Assimp crashed'
quit ctrl+q

# The window has one pixel, and there is no home folder to keep edits in.
unset XDG_CONFIG_HOME XDG_STATE_HOME
HOME=/dev/null open_window terrain:8 --size 1x1
xdotool key p F2 F4 F6 F1 F12 u
says 'would not survive'
xdotool key ctrl+q
says 'That would lose'
sleep 2 # the autopilot edits on, which must not make it ask for ever
quit ctrl+q
