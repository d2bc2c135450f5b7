# shellcheck shell=bash source=tests/support/window.sh
# Edits in a real process: what other commands make of its files, a kill, a full disk and a read-only
# folder. tests/gl/window_files.c tests the rest with no display.
source "$(dirname "$0")/../support/window.sh"
look=(--shading plain --size 800x600)
cells_in() {
    "$flyweight" info "$@" --json | jq .cells
}
offers() {
    [[ $(find state/flyweight/unsaved -name '*.fly' 2>/dev/null | wc -l) == "$1" ]]
}

open_window terrain:32 "${look[@]}" --record 'my game.fly'
xdotool key b
click 400 400
eventually title_is '* - terrain:32 \*'
xdotool key x
drag 300 420 500 440
press ctrl+s '* - terrain-32.fly'
offers 0
xdotool key Escape
quit Escape
(($(cells_in terrain-32.fly) < $(cells_in terrain:32)))

# A replay ends in the saved world, in the window and out of it.
"$flyweight" render terrain-32.fly "${look[@]}" --camera 40,40,40,16,0,16 -o saved.png
"$flyweight" render --replay 'my game.fly' --mode merged "${look[@]}" --camera 40,40,40,16,0,16 -o played.png
(($(compare -metric AE -fuzz 4% saved.png played.png null: 2>&1 || true) < 900))
"$flyweight" convert --replay 'my game.fly' -o end.fly
[[ $(cells_in end.fly) == $(cells_in terrain-32.fly) ]]
"$flyweight" render --replay 'my game.fly' "${look[@]}" -o end.png
"$flyweight" render terrain:32 "${look[@]}" -o start.png
open_window --replay 'my game.fly' "${look[@]}" --mode culled
eventually shows end.png 400x110+200+395
xdotool key space space comma comma comma comma comma comma comma comma
eventually shows start.png 400x110+200+395
quit Escape
"$flyweight" bench --replay 'my game.fly' --size 96x54 --frames 8 --rounds 2 --out replayed >/dev/null
uploads() {
    awk -F, -v mode="$1" -v round="$2" '$1 == mode && $2 == round { sum += $10 } END { print sum }' replayed/frames.csv
}
(($(uploads batched 0) > 10 * $(uploads instanced 0) && $(uploads instanced 0) > 0))
[[ $(uploads instanced 0) == $(uploads instanced 1) ]]
refuses 2 'already exists' --record 'my game.fly'
cp terrain-32.fly before
refuses 2 'would destroy the input' terrain-32.fly --record ./terrain-32.fly --force
cmp terrain-32.fly before
refuses 2 'may be an original' convert terrain:8 -o 'my game.fly'
refuses 2 'may be an original' convert terrain:8 -o terrain-32.fly
"$flyweight" convert terrain-32.fly -o end.fly --force
refuses 2 'brings its own world' render terrain:8 --replay 'my game.fly' -o x.png

# Edits survive a kill. The original file is never replaced.
"$flyweight" convert terrain:32 -o castle.vox 2>stderr
grep -q 'cannot hold textures' stderr
refuses 2 'may be an original' convert end.fly -o castle.vox
cp castle.vox original
open_window castle.vox "${look[@]}"
xdotool key n
click 400 400
eventually offers 1
touch castle.vox
says 'not reloaded, so that you keep your work'
kill -KILL "$program"
wait "$program" 2>/dev/null || true
open_window cubes:10 "${look[@]}"
press ctrl+r '* - castle.vox \*'
press ctrl+s '* - castle.fly'
quit Escape
offers 0
cmp castle.vox original
(($(cells_in castle.fly) > $(cells_in castle.vox)))

# With the disk full, a save fails and says so, and the first quit is refused.
cp castle.fly before
LD_PRELOAD=${flyweight%/*}/tests/libfull_disk.so FULL_FOR=.fly open_window castle.fly "${look[@]}"
xdotool key b
click 400 400
xdotool key ctrl+s
says 'Not saved.*No space left'
xdotool key ctrl+q
says 'That would lose your edits'
quit ctrl+q
cmp castle.fly before

# From a folder that cannot be written, the save goes to the home folder.
if ((EUID == 0)); then
    mkdir -m 755 locked
    printf '#!/bin/sh\nexec setpriv --bounding-set=-all --inh-caps=-all "%s" "$@"\n' "$flyweight" >powerless
    chmod +x powerless
    flyweight=$PWD/powerless
fi
mkdir -p locked
cp castle.fly locked/keep.fly
chmod a-w locked
open_window locked/keep.fly "${look[@]}"
xdotool key b
click 400 400
xdotool key ctrl+s
says "Saved $HOME/keep.fly instead"
quit ctrl+q
chmod u+w locked
cmp locked/keep.fly before
(($(cells_in "$HOME/keep.fly") < $(cells_in castle.fly)))
