# shellcheck shell=bash source=tests/support/window.sh
# windows.sh LINUX_PROGRAM ZIP: runs the unpacked zip under Wine. scripts/test-windows calls this.
source "$(dirname "$0")/support/window.sh"
linux=$1 zip=$2

# Wine links its user's folders to HOME, which shell.sh has pointed at the scratch folder.
# The overrides stop Wine from offering to download its .NET and its browser.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; clean_up' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init &>/dev/null

unzip -q "$zip"
mv flyweight-*-windows '程序 folder'
app=$PWD/'程序 folder'
for form in exe com; do
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$app/flyweight.$form" >$form
    chmod +x $form
done
flyweight=$PWD/com
tiny=(--size 64x36)

echo '== the zip'
x86_64-w64-mingw32-objdump -p "$app/flyweight.exe" >headers
grep -q 'Subsystem.*Windows GUI' headers
if grep 'DLL Name' headers | grep -viE ' (advapi32|gdi32|kernel32|msvcrt|ole32|shell32|user32|ws2_32)\.dll'; then
    fail 'the program needs a DLL that Windows does not have'
fi
for name in assimp cjson draco expat glfw3 glib2.0 libzstd pcre2 libcglm-dev libstb-dev fonts-dejavu-core LGPL-2.1; do
    [[ -s $app/licences/$name.txt ]]
done

echo '== unit tests'
for source in "$source_root"/tests/unit/*.c; do
    name=$(basename "$source" .c)
    [[ $name == kills ]] || timeout 600 wine "${zip%/*}/tests/test_$name.exe" &>stderr || fail "test_$name"
done

echo '== verify and bench'
"$flyweight" verify terrain:32 --size 320x180 >report
[[ $(grep -c ' ok ' report) == 20 ]] # the reference and nine modes, in two shadings
"$flyweight" bench terrain:16 "${tiny[@]}" --frames 2 --rounds 2 --out 结果 >table
[[ $(ls -A 结果) == $'frames.csv\nreport.html\nsummary.json' ]]
holds 结果/summary.json '(.modes | length == 9) and (.machine.os | startswith("Windows")) and (.machine.cpu | length > 3)'

echo '== the same worlds as on Linux'
# The sine of another C library can differ in its last digit, and the fingerprint allows for that.
fingerprint() {
    "$1" bench "${@:2}" "${tiny[@]}" --mode merged --frames 1 --rounds 1 --out print --force >table
    jq -er .settings.fingerprint print/summary.json
}
for world in terrain:128 tiles:64 cubes:3375; do
    "$linux" convert $world --seed 7 -o linux.fly --force
    "$flyweight" convert $world --seed 7 -o windows.fly --force
    [[ $world != terrain:* ]] || cmp linux.fly windows.fly
    fingerprint "$linux" linux.fly >expected
    fingerprint "$linux" windows.fly | cmp expected
    fingerprint "$flyweight" linux.fly | cmp expected
done
mkdir '世界 😀'
cd '世界 😀'
write_vox 城堡.vox
convert -size 16x16 gradient: 高度.png
convert -size 8x8 xc:red 贴图.png
cp "$source_root/tests/data/recording-1.fly" 游戏.fly
cat >地图.tmx <<'END'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="贴图.png"/></tileset>
<layer width="1" height="1"><data encoding="csv">1</data></layer></map>
END
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n' >shape.obj
printf 'mtllib 材质.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n' >树.obj
printf 'newmtl a\nmap_Kd 贴图.png\n' >材质.mtl
draco_encoder -i shape.obj -o packed.bin >/dev/null
jq -n --argjson size "$(stat -c %s packed.bin)" '"KHR_draco_mesh_compression" as $draco | {
    asset: {version: "2.0"}, extensionsUsed: [$draco], extensionsRequired: [$draco],
    scene: 0, scenes: [{nodes: [0]}], nodes: [{mesh: 0}],
    buffers: [{uri: "packed.bin", byteLength: $size}], bufferViews: [{buffer: 0, byteLength: $size}],
    accessors: [{componentType: 5126, count: 4, type: "VEC3"}, {componentType: 5123, count: 12, type: "SCALAR"}],
    meshes: [{primitives: [{attributes: {POSITION: 0}, indices: 1,
        extensions: {($draco): {bufferView: 0, attributes: {POSITION: 0}}}}]}]}' >压缩.gltf
cd ..
for name in 城堡.vox 高度.png 游戏.fly 地图.tmx 树.obj 压缩.gltf; do
    "$linux" info "世界 😀/$name" --json >linux.json
    "$flyweight" info "Z:${PWD//\//\\}\\世界 😀\\$name" --json >windows.json 2>stderr
    cmp linux.json windows.json
    [[ ! -s stderr ]]
done
holds windows.json '.triangles == 4'

echo '== inputs are protected'
cp -r '世界 😀' before
ln '世界 😀/高度.png' link.png
refuses 2 'would destroy the input' render '世界 😀/高度.png' "${tiny[@]}" -o link.png --force
refuses 2 'would destroy the input' render '世界 😀/高度.png' "${tiny[@]}" -o '世界 😀\高度.PNG' --force
refuses 2 'would destroy the input' render '世界 😀/树.obj' "${tiny[@]}" -o '世界 😀/贴图.png' --force
diff -r before '世界 😀'

echo '== in a terminal'
flyweight=$PWD/exe refuses 2 '没有.vox: No such file' info 没有.vox
in_terminal() {
    (cd "$app" && script -qc "stty cols 200 rows 50; $1" /dev/null) | sed 's/\x1b\[[0-9]*C/ /g; s/\x1b\[[0-9?]*[a-zA-Z]//g' >screen
}
printf '@flyweight info gone.vox\r\n@echo status=%%errorlevel%%\r\n' >"$app/try.bat"
in_terminal 'wine cmd /c try.bat'
grep -q 'gone.vox: No such file' screen
grep -q status=2 screen
for form in exe com; do
    in_terminal "wine flyweight.$form info '../世界 😀/城堡.vox'"
    grep -q '城 *堡 *\.vox' screen
done

echo '== a locked folder, and Ctrl-C'
mkfifo keys
script -qec './com bench terrain:8 --size 64x36 --mode merged --frames 2 --rounds 400000 --out busy' \
    /dev/null <keys >screen &
exec 4>keys
eventually grep -q Measuring screen
refuses 2 'another run is writing to busy' bench terrain:8 --out busy --force
printf '\3' >&4
status=0
wait $! || status=$?
exec 4>&-
((status == 0x3a)) # the last byte of STATUS_CONTROL_C_EXIT
holds busy/summary.json '.warnings | any(test("interrupted"))'
[[ ! -e busy/.flyweight-lock ]]

echo '== the window'
flyweight=$PWD/exe
open_window terrain:32 --size 800x600 --shading plain
title_is 'instanced - 1 draw call - terrain:32'
press Tab "naive - $(flyweight=$linux objects_in terrain:32) draw calls - terrain:32"
press Tab 'instanced - 1 draw call - terrain:32'
"$linux" render terrain:32 --size 800x600 --shading plain -o bare.png
xdotool key h
eventually shows bare.png
xprop -id "$window" -notype 32c _NET_WM_ICON | grep -q $((0xffffa64d)) # the orange of our icon

# While this window has unsaved edits, no other process may take them. They survive a kill.
unsaved() {
    find "$WINEPREFIX/drive_c" state -path '*/unsaved/*.fly' -size +0 2>/dev/null | grep .
}
xdotool key n
click 400 400
eventually unsaved >edits
refuses 2 'is being recorded to' convert terrain:8 -o "$(<edits)" --force
kill -KILL "$program"
wait "$program" 2>/dev/null || true
open_window cubes:10 --size 800x600
press ctrl+r '* - terrain:32 \*'
press ctrl+s '* - terrain-32.fly'
if unsaved; then fail 'saved edits are still offered'; fi
(($("$linux" info terrain-32.fly --json | jq .cells) > $("$linux" info terrain:32 --json | jq .cells)))

"${linux%/*}/tests/drop_file" "$window" "$PWD/世界 😀/城堡.vox"
eventually title_is '* - 城堡.vox'
quit Escape

echo '== a double click, on a display with 192 dots an inch'
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 192 /f >/dev/null
wine start /unix "$app/flyweight.exe" cubes:1000 --size 800x500 &>/dev/null
eventually xdotool search --name '^flyweight - ' >window
window=$(<window)
shoot large.png
[[ $(identify -format %wx%h large.png) == 1600x1000 ]]
has_no_console() {
    [[ $(xdotool search --onlyvisible --name flyweight) == "$window" ]]
}
eventually has_no_console # the search fails if any window closes during it

# With no terminal, a failure is shown in a dialog.
wine start /unix "$app/flyweight.exe" gone.vox &>/dev/null
eventually xdotool search --name '^flyweight cannot continue' >/dev/null
