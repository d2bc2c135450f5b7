# shellcheck shell=bash source=tests/support/shell.sh
# verify passes on three drivers, and fails when it should. bench and sweep judge shaders likewise.
source "$(dirname "$0")/../support/shell.sh"

for GALLIUM_DRIVER in llvmpipe softpipe zink; do
    export GALLIUM_DRIVER
    for world in terrain:128 cubes:1000 tiles:16; do
        "$flyweight" verify $world --size 320x180 | tee report
        grep -q "on $GALLIUM_DRIVER" report
        [[ $(grep -cE ' ok ' report) == 20 ]] # the reference and nine modes, in two shadings
    done
    "$flyweight" verify terrain:128 --size 320x180 --shading plain --modes culled,lod --culling light
done
unset GALLIUM_DRIVER

# In these views, the edges of the cells lie exactly on the centres of pixels.
"$flyweight" verify terrain:96 --camera top --shading full
"$flyweight" verify terrain:32 --camera top --shading plain
# A picture too small to show a fault is enlarged.
"$flyweight" verify terrain:16 --size 3x2 --modes lod >report
grep -q 'at 320x180' report
# A camera that cannot be used for the check is bad input, and not a failure of the modes.
refuses 2 'in or under the ground' verify terrain:32 --camera 16,-5,16,0,0,0
refuses 2 'sees only sky' verify terrain:32 --size 320x180 --camera 0,99,0,0,999,9
# A driver that draws nothing fails.
# In Mesa 25, GALLIUM_NOOP crashes any program when that program closes its EGL context.
"$flyweight" bench cubes:1 --mode instanced --size 32x32 --frames 1 --rounds 1 --out driver >report
grep -q 'Mesa 25\.' driver/summary.json ||
    GALLIUM_NOOP=1 refuses 1 'not right' verify terrain:32 --size 160x90

# edit_shader NAME SED: makes a folder that holds only this shader, edited.
edit_shader() {
    rm -rf shaders && mkdir shaders
    sed "$2" "$source_root/shaders/$1" >"shaders/$1"
}

# fails_with SHADER SED WORDS WORLD: verify fails once the shader is edited, and prints the words.
fails_with() {
    edit_shader "$1" "$2"
    refuses 1 'not right' verify "$4" --size 480x270 --shaders shaders
    grep -qE "$3" stdout || fail "no '$3' in: $(<stdout)"
    grep -q "uses these edited shaders: $1\." stdout
    [[ $(grep -cE 'reference +ok' stdout) == 2 ]] # the reference never uses the folder
}

# One object is missing.
fails_with instanced.vert 's/^}/if (gl_InstanceID == 50) gl_Position = vec4(2.0);}/' \
    'instanced +FAILED.*solid patch' cubes:100
[[ $(identify -format %wx%h verify-instanced-plain-front.png) == 480x270 ]]
# Every mode is wrong in the same way: it draws nothing, or it swaps red and blue.
fails_with plain.frag 's/^}/discard;}/' 'plain +shared +FAILED' terrain:32
fails_with plain.frag 's/^}/pixel = pixel.bgra;}/' 'plain +shared +FAILED' terrain:32
# lod may change the picture, but it must not open holes.
fails_with culled.vert 's/^}/if (gl_VertexID % 400 < 4) gl_Position = vec4(2.0);}/' 'lod +FAILED.*holes' terrain:32

# A leftover edit of shared.vert fails `shared`, and no other mode.
quick=(--size 160x90 --frames 1 --rounds 2 --shaders shaders)
edit_shader shared.vert 's/^}/gl_Position.xy *= 0.8;}/'
cp "$source_root/shaders/instanced.vert" shaders
refuses 2 'shared.vert is edited, but these modes use no edited file' verify terrain:16 --shaders shaders --modes instanced
echo '// a harmless edit' >>shaders/instanced.vert
"$flyweight" verify terrain:16 --size 320x180 --shaders shaders --modes instanced >report
grep -q 'instanced uses these edited shaders: instanced.vert' report
"$flyweight" bench terrain:16 "${quick[@]}" --modes instanced,merged >report
"$flyweight" sweep terrain:16 "${quick[@]}" --modes instanced --vary batch >report
refuses 1 'not right' verify terrain:16 --size 320x180 --shaders shaders --modes shared,instanced
[[ $(grep -cE 'shared +FAILED' stdout) == 2 && $(grep -cE 'instanced +ok' stdout) == 2 ]]
refuses 1 'picture' bench terrain:16 "${quick[@]}" --modes shared,instanced --out leftover
holds leftover/summary.json '[.modes[].status] == ["skipped", "ok"]'

# A folder that the modes do not use is refused.
edit_shader naive.vert 's/^}/gl_Position.xy *= 0.8;}/'
refuses 2 'use no file' verify terrain:16 --shaders shaders --modes instanced,merged
refuses 2 'use no file' bench terrain:16 "${quick[@]}" --modes instanced
refuses 2 'use no file' sweep terrain:16 "${quick[@]}" --modes instanced --vary batch

# A change to the shading, which all the modes share, can be timed. The results name the file.
edit_shader full.frag 's/^}/pixel = pixel.bgra;}/'
"$flyweight" bench terrain:16 "${quick[@]}" --modes instanced,merged --out swapped >report
holds swapped/summary.json '.warnings | any(test("merged uses these edited shaders: full.frag"))'
"$flyweight" sweep terrain:16 "${quick[@]}" --modes instanced --vary batch >report
refuses 2 'use no file' verify terrain:16 --shaders shaders --shading plain

GALLIUM_DRIVER=softpipe MESA_EXTENSION_OVERRIDE=-GL_ARB_multi_draw_indirect \
    "$flyweight" verify cubes:10 --size 160x90 --modes instanced,indirect >report
grep -q 'indirect *skipped.*GL_ARB_multi_draw_indirect' report

# A world with very many quads, on the driver that has the smallest limits.
GALLIUM_DRIVER=softpipe "$flyweight" verify terrain:256 --size 320x180 --shading full --modes culled,lod \
    --camera 128,150,300,128,0,128
