# shellcheck shell=bash source=tests/support/shell.sh
# The argument is a program that was built with FLYWEIGHT_GLES. It must work on OpenGL ES 3.0.
source "$(dirname "$0")/support/shell.sh"

# With the driver's extensions. Only some versions of Mesa have those that `indirect` needs.
"$flyweight" verify terrain:64 --size 320x180 | tee report
[[ $(grep -v indirect report | grep -c ' ok ') == 18 ]] # the reference and eight modes, in two shadings
"$flyweight" trace terrain:64 --mode culled --culling light >calls
grep -q ' glMultiDrawArrays$' calls

# With exactly version 3.0 and without indirect draws, only `indirect` is skipped.
export MESA_GLES_VERSION_OVERRIDE=3.0
export MESA_EXTENSION_OVERRIDE='-GL_EXT_multi_draw_indirect'
for world in terrain:128 cubes:1000 tiles:16; do
    "$flyweight" verify $world --size 320x180 | tee report
    [[ $(grep -c ' ok ' report) == 18 ]]
done
"$flyweight" verify terrain:64 --size 320x180 --modes culled,lod --culling light

# The benchmark and its report work too, here in a real window.
start_display
"$flyweight" bench terrain:32 --window --size 320x180 --frames 2 --rounds 2 --out results >/dev/null
holds results/summary.json '.machine | tostring | contains("OpenGL ES 3.0")'
