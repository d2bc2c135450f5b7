# shellcheck shell=bash source=tests/support/window.sh
# A real window, under real keys.
source "$(dirname "$0")/../support/window.sh"

# The plain command: Tab goes from one draw call to N, and back.
open_window
title_is 'instanced - 1 draw call - terrain:128'
press Tab "naive - $(objects_in terrain:128) draw calls - terrain:128"
press Tab 'instanced - 1 draw call - terrain:128'
quit Escape

# Tab flips between the last mode of each kind, and changes nothing in the picture.
open_window terrain:32 --size 640x400 --shading plain
many=$(objects_in terrain:32)
"$flyweight" render terrain:32 --size 640x400 --shading plain -o bare.png
differs bare.png
xdotool key h
eventually shows bare.png
press Tab "naive - $many draw calls - terrain:32"
shows bare.png
press 2 "shared - $many draw calls - terrain:32"
press 7 'merged - 1 draw call - terrain:32'
press Tab "shared - $many draw calls - terrain:32"
press Tab 'merged - 1 draw call - terrain:32'
press plus 'merged - 1 draw call - terrain:64'
press Tab "shared - $(objects_in terrain:64) draw calls - terrain:64"
press minus "shared - $many draw calls - terrain:32"

# Each of these changes the picture, and is then undone.
for action in 'key F1/Escape' 'key h/h' 'keydown w sleep 0.3 keyup w/r' 'click 4/r' \
    'mousedown 1 mousemove_relative 30 10 sleep 0.1 mouseup 1/r'; do
    eventually shows bare.png
    xdotool mousemove --window "$window" 300 200
    read -ra words <<<"${action%/*}"
    xdotool "${words[@]}"
    eventually differs bare.png
    xdotool key "${action#*/}"
done

# Resizing and minimising
xdotool windowsize --sync "$window" 900 500
"$flyweight" render terrain:32 --size 900x500 --shading plain -o wide.png
home_shows() {
    xdotool key r && shows wide.png
}
eventually home_shows
xdotool windowminimize --sync "$window"
sleep 0.5 # long enough for the program to go to sleep
eventually has_focus
press Tab 'merged - 1 draw call - terrain:32'
quit Escape

# Over the budget, Tab falls back to shared and says why.
open_window terrain:32 --size 640x400 --budget 2
press Tab "shared - $many draw calls - terrain:32"
grep -q 'naive would need about .* over the memory budget of 2.0 MB; using shared' stderr
quit Escape

# When instanced passes the budget, the window goes to lod and says so.
open_window terrain:1024 --size 640x400 --budget 100
[[ $(xdotool getwindowname "$window") == 'flyweight - lod - '* ]]
grep -q 'instanced would need .*; using lod' stderr
quit Escape

# A dropped file opens, and reloads when it is saved. One that is broken changes nothing.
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

# At 192 dots an inch, the window has twice the pixels.
echo 'Xft.dpi: 192' | xrdb -nocpp
open_window cubes:1000 --size 800x500
press Tab 'naive - 1000 draw calls - cubes:1000'
shoot large.png
[[ $(identify -format %wx%h large.png) == 1600x1000 ]]
quit Escape
xrdb -nocpp -remove

refuses 2 "gone.vox: No such file" gone.vox

# A system that caps the frame rate is noticed.
LD_PRELOAD=${flyweight%/*}/tests/libslow_swap.so \
    "$flyweight" bench cubes:10 --window --modes instanced --size 200x100 --frames 3 --rounds 1 >table
grep -q 'caps this window' table

MESA_GL_VERSION_OVERRIDE=3.1 refuses 3 'OpenGL 3.3' terrain:8
