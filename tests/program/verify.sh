# shellcheck shell=bash source=tests/support/shell.sh
# verify passes on three drivers, and fails when it should.
source "$(dirname "$0")/../support/shell.sh"

for GALLIUM_DRIVER in llvmpipe softpipe zink; do
    export GALLIUM_DRIVER
    for world in terrain:128 cubes:1000 tiles:16; do
        "$flyweight" verify $world --size 320x180 | tee report
        grep -q "on $GALLIUM_DRIVER" report
        [[ $(grep -cE ' ok ' report) == 20 ]] # the reference and nine modes, in two shadings
    done
done
unset GALLIUM_DRIVER

# fails_with SHADER SED WORDS WORLD: verify fails once the shader is edited, and says so.
fails_with() {
    rm -rf shaders && mkdir shaders
    sed "$2" "$source_root/shaders/$1" >"shaders/$1"
    refuses 1 'not right' verify "$4" --size 480x270 --shaders shaders
    grep -qE "$3" stdout || fail "no '$3' in: $(<stdout)"
}

# One object is missing.
fails_with instanced.vert 's/^}/if (gl_InstanceID == 50) gl_Position = vec4(2.0);}/' \
    'instanced +FAILED.*solid patch' cubes:100
[[ $(identify -format %wx%h verify-instanced-plain-front.png) == 480x270 ]]
# Every mode draws nothing.
fails_with plain.frag 's/^}/discard;}/' 'reference +FAILED.*empty' terrain:32
GALLIUM_NOOP=1 refuses 1 'not right' verify terrain:32 --size 160x90
# Every mode is wrong in the same way: mirrored, or with red and blue swapped.
fails_with plain.vert 's/^}/gl_Position.xy *= -1.0;}/' 'reference +FAILED.*rays' terrain:32
fails_with plain.frag 's/^}/pixel = pixel.bgra;}/' 'reference +FAILED.*rays' terrain:32
fails_with full.frag 's/^    pixel = .*/pixel = vec4(sky, 1.0);/' 'reference +FAILED.*rays' terrain:32
refuses 2 'in or under the ground' verify terrain:32 --camera 16,-5,16,0,0,0

# lod may change the picture, but not open holes in it.
fails_with culled.vert 's/^}/if (gl_VertexID % 400 < 4) gl_Position = vec4(2.0);}/' 'lod +FAILED.*holes' terrain:32

GALLIUM_DRIVER=softpipe MESA_EXTENSION_OVERRIDE=-GL_ARB_multi_draw_indirect \
    "$flyweight" verify cubes:10 --size 160x90 --modes instanced,indirect >report
grep -q 'indirect *skipped.*GL_ARB_multi_draw_indirect' report

# More quads than one of softpipe's tables holds.
GALLIUM_DRIVER=softpipe "$flyweight" verify terrain:256 --size 320x180 --shading full --modes culled,lod \
    --camera 128,150,300,128,0,128
