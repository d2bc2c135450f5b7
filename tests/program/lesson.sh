# shellcheck shell=bash source=tests/support/window.sh
# The lesson, by keys and clicks. At 1280x720 a point is a pixel, and `middle` is under no panel.
source "$(dirname "$0")/../support/window.sh"
world=(terrain:32 --shading plain)
middle=180x400+380+200
many=$(objects_in terrain:32)
"$flyweight" render "${world[@]}" -o bare.png
"$flyweight" shaders mine >/dev/null
open_window "${world[@]}" --shaders mine --export mangohud

click 345 690 # Flip
eventually title_is "naive - $many draw calls - terrain:32"
click 345 690

# Side by side is seamless, until a view shows the calls. The divider then moves the seam.
click 410 690
eventually title_is '* - side by side'
press 7 'merged - 1 draw call - terrain:32 - side by side'
press 3 'instanced - *'
xdotool key h
eventually shows bare.png
xdotool key h F3
colours() {
    shoot now.png
    test "$(convert "now.png[$middle]" -format %k info:)" "$@"
}
eventually colours -gt 100
drag 640 324 200 324
eventually colours -lt 9
for _ in flyweights chunks wireframe overdraw; do
    shoot before.png
    xdotool key F3
    eventually differs before.png $middle
done
xdotool key F3
press Escape 'instanced - 1 draw call - terrain:32'
eventually shows bare.png $middle

# The ladder and its sliders
click 490 690
click 1000 230
eventually title_is 'faces - 1 draw call - terrain:32'
drag 1200 440 900 440
eventually title_is "instanced - $many draw calls - terrain:32"
click 1252 440
eventually title_is 'instanced - 1 draw call - terrain:32'
click 935 399
eventually title_is '* - terrain:8'
xdotool key plus plus
eventually title_is '* - terrain:32'

# A frozen camera culls for where it was.
press F7 'culled - *'
drag 400 500 1050 500
sleep 1
shoot frozen.png
xdotool key F7
eventually differs frozen.png $middle
xdotool key r
press 3 'instanced - *'

# Stepping through a frame
xdotool key F4
click 880 88 # None
eventually colours -eq 1
xdotool key l sleep 0.5 key l # a frame that is part drawn is not timed
says 'no frames'
xdotool key period
eventually shows bare.png $middle

# The inspector changes a shared colour, and Undo changes it back.
xdotool key Escape
click 700 480
click 925 206
eventually title_is '* - terrain:32 \*'
eventually differs bare.png $middle
press ctrl+z '* - terrain:32'
eventually shows bare.png $middle

# A saved shader reloads. A broken one leaves the last good program drawing.
xdotool key F6
sed -i 's/light;/light * 0.5;/' mine/plain.vert
says Reloaded
eventually differs bare.png $middle
shoot dark.png
sed -i '9s/.*/oops/' mine/plain.vert
says 'mine/plain.vert:9: error'
shows dark.png $middle
[[ $("$flyweight" shaders mine) == *'Copied 0'* ]]
"$flyweight" shaders mine --force >/dev/null
eventually shows bare.png $middle
xdotool key Escape

xdotool key F12
says 'Saved ./flyweight-.*png'
shows flyweight-*.png $middle

xdotool key l sleep 1
press Tab 'naive - *'
sleep 1
xdotool key l
says 'Wrote the log'
holds flyweight-log-*/summary.json '[.modes[] | [.name, .ratio]] == [["instanced", null], ["naive", null]]'
ls flyweight-log-*/{report.html,frames.csv,mangohud-naive.csv} >/dev/null

press m '* - menu'
click 520 347
eventually title_is 'naive - 1000 draw calls - cubes:1000'
quit Escape

# The tour, there and back, and the benchmark
open_window terrain:32 --tour 8 --size 800x600
title_is 'merged - * - tour 8'
for step in 7 6 5 4 3 2 1; do
    press BackSpace "* - tour $step"
done
press Return '* - tour 2'
press m '* - menu'
press Escape '* - tour 2'
for step in 3 4 5 6 7 8 9; do
    click 736 521 # Next stays put
    eventually title_is "* - tour $step"
done
press Return 'culled - * - terrain:*[0-9]'
press F5 '* - benchmark'
press Escape 'culled - * - terrain:*[0-9]'
quit Escape
refuses 2 '--tour takes' --tour 10
