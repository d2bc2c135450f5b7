# shellcheck shell=bash source=tests/support/window.sh
# What only a real window can show: keys, the mouse, resizing, drops and display scales arrive, and
# the picture reaches the screen. tests/gl/window_*.c test the rest with no display.
source "$(dirname "$0")/../support/window.sh"

# The plain command: Tab goes from one draw call to N, and back.
open_window
title_is 'instanced - 1 draw call - terrain:128'
press Tab "naive - $(objects_in terrain:128) draw calls - terrain:128"
press Tab 'instanced - 1 draw call - terrain:128'
quit Escape

# The window shows the same picture as `render`, in both modes and side by side.
open_window terrain:32 --size 640x400 --shading plain
many=$(objects_in terrain:32)
"$flyweight" render terrain:32 --size 640x400 --shading plain -o bare.png
differs bare.png
xdotool key h
eventually shows bare.png
press F2 '* - side by side'
shows bare.png
press F2 '* - terrain:32'
press 2 "shared - $many draw calls - terrain:32"
shows bare.png
press plus "shared - $(objects_in terrain:64) draw calls - terrain:64"
press minus "shared - $many draw calls - terrain:32"

# A held key, the wheel and a drag each move the camera, and R puts it back. R is pressed again
# if need be, because a key that was released in the same slow frame still moves the camera.
home_shows() {
    xdotool key r && shows "$1"
}
for action in 'keydown w/keyup w' 'click 4/sleep 0' 'mousedown 1 mousemove_relative 30 10/mouseup 1'; do
    eventually home_shows bare.png
    read -ra start <<<"${action%/*}"
    read -ra end <<<"${action#*/}"
    xdotool mousemove --window "$window" 300 200 "${start[@]}"
    eventually differs bare.png
    xdotool "${end[@]}"
done

# Resizing and minimising
xdotool windowsize --sync "$window" 900 500
"$flyweight" render terrain:32 --size 900x500 --shading plain -o wide.png
eventually home_shows wide.png
xdotool windowminimize --sync "$window"
eventually has_focus
press Tab 'instanced - 1 draw call - terrain:32'
xdotool key F12
says 'Saved ./flyweight-.*png'
shows flyweight-*.png 900x400+0+0
xdotool key alt+F4 # the window manager asks the window to close
eventually has_ended
wait "$program"

# A dropped file opens, and reloads when it is saved. A broken file changes nothing.
open_window cubes:10 --mode shared --size 640x400
write_vox 'Château 城.VOX'
"${flyweight%/*}/tests/drop_file" "$window" "$PWD/Château 城.VOX"
eventually title_is 'shared - 3 draw calls - Château 城.VOX'
echo broken >'Château 城.VOX'
eventually grep -q 'not a MagicaVoxel file' stderr
press Tab 'instanced - 1 draw call - Château 城.VOX'
write_vox whole.vox
{ head -c -1 whole.vox && printf '\0'; } >'Château 城.VOX' # the last voxel is gone
press Tab 'shared - 2 draw calls - Château 城.VOX'
quit Escape

# A shader that is saved reloads, and `shaders` puts the original back only with --force.
"$flyweight" shaders mine >/dev/null
open_window terrain:32 --size 640x400 --shading plain --shaders mine
xdotool key h
sed -i 's/^}/    pixel.rgb *= 0.5;\n}/' mine/plain.frag
says Reloaded
[[ $("$flyweight" shaders mine) == *'Copied 0'* ]]
eventually differs bare.png 640x300+0+0
"$flyweight" shaders mine --force >/dev/null
eventually shows bare.png 640x300+0+0
quit Escape

# At 192 dots an inch, the window has twice the pixels.
echo 'Xft.dpi: 192' | xrdb -nocpp
open_window cubes:1000 --size 800x500
press Tab 'naive - 1000 draw calls - cubes:1000'
shoot large.png
[[ $(identify -format %wx%h large.png) == 1600x1000 ]]
quit Escape
xrdb -nocpp -remove

refuses 2 '--tour takes' --tour 10
refuses 2 'does not go with --mode' --tour --mode lod
refuses 2 "gone.vox: No such file" gone.vox

# A system that caps the frame rate is noticed.
LD_PRELOAD=${flyweight%/*}/tests/libslow_swap.so \
    "$flyweight" bench cubes:10 --window --modes instanced --size 200x100 --frames 3 --rounds 1 >table
grep -q 'caps this window' table

MESA_GL_VERSION_OVERRIDE=3.1 refuses 3 'OpenGL 3.3' terrain:8
