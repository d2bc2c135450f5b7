# shellcheck shell=bash source=tests/support/shell.sh
# No command destroys its input or another run's results, and no result names a user's folder.
source "$(dirname "$0")/../support/shell.sh"
tiny=(--size 32x18)
quick=("${tiny[@]}" --frames 1 --rounds 1 --mode merged)

mkdir -p in/sub
convert -size 16x16 gradient: in/h.png
convert -size 8x8 xc:red in/tiles.png
convert -size 8x8 xc:blue in/skin.png
convert -size 8x8 xc:green in/lava.png
write_vox in/l.vox
"$flyweight" convert in/l.vox -o in/l.fly
cp "$source_root/tests/data/recording-1.fly" in/game.fly
cat >in/map.tmx <<'EOF'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="TILES.PNG"/></tileset>
<layer width="1" height="1"><data encoding="csv">1</data></layer></map>
EOF
printf 'mtllib tree.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n' >in/tree.obj
printf 'newmtl a\nmap_Kd skin.png\n' >in/tree.mtl
echo '{"types": [{"name": "grass", "texture": "lava.png"}, {"name": "statue", "mesh": "l.vox",
    "habitat": {"layer": "scatter", "density": 1}}]}' >in/types.json
for name in summary.json trace.json sweep-count.json frames.csv.part; do
    echo '{"types": [{"name": "grass", "movement_cost": 2}]}' >in/$name
done
"$flyweight" shaders in/shaders >/dev/null
cp -r in before
ln -s in/h.png symbolic.png
ln in/h.png hard.png
ln -s in alias
ln -s in/shaders/full.frag shader.png
ln -s in/tree.mtl material.png

keeps() {
    refuses 2 'would destroy the input file' "$@" --force
    diff -r in before
}
for name in in/h.png in/sub/../h.png "$PWD/in/h.png" symbolic.png hard.png alias/h.png; do
    keeps render in/h.png "${tiny[@]}" -o "$name"
done
keeps render symbolic.png "${tiny[@]}" -o in/h.png
keeps render in/map.tmx "${tiny[@]}" -o in/tiles.png
keeps render in/tree.obj "${tiny[@]}" -o in/skin.png
keeps render in/tree.obj "${tiny[@]}" -o material.png
keeps render terrain:8 --types in/types.json "${tiny[@]}" -o in/lava.png
keeps render terrain:8 --shaders in/shaders "${tiny[@]}" -o shader.png
keeps convert in/l.vox -o alias/l.vox
keeps convert in/l.fly -o in/l.fly
keeps convert terrain:8 --types in/types.json -o in/l.vox
keeps convert --replay in/game.fly -o in/game.fly
keeps in/l.fly --record alias/l.fly
keeps bench terrain:8 --types in/summary.json "${quick[@]}" --out in
keeps bench terrain:8 --types in/frames.csv.part "${quick[@]}" --out in
keeps bench terrain:8 --types in/trace.json "${quick[@]}" --out alias --export trace
keeps sweep terrain:8 --vary count --types in/sweep-count.json "${quick[@]}" --out in

# --force removes the exports of the run that it replaces, unless they have become an input.
"$flyweight" bench terrain:8 "${quick[@]}" --out old --export trace >/dev/null
cp in/trace.json old
"$flyweight" bench terrain:8 "${quick[@]}" --types old/trace.json --out old --force >/dev/null
cmp in/trace.json old/trace.json

# render replaces its own pictures, and needs --force for any other file.
convert -size 16x16 gradient:red-blue -depth 8 -strip PNG24:rgb.png
for name in in/h.png rgb.png; do
    refuses 2 'flyweight did not draw it' render terrain:8 "${tiny[@]}" -o $name
done
diff -r in before
"$flyweight" render terrain:8 "${tiny[@]}" -o rgb.png --force
"$flyweight" render cubes:8 --size 300x7 -o rgb.png
"$flyweight" render terrain:8 --size 9x9 -o rgb.png
[[ $(identify -format %wx%h rgb.png) == 9x9 ]]

# A second run into the same folder is refused before it loads its world. A killed run blocks nothing.
"$flyweight" bench terrain:8 "${tiny[@]}" --mode merged --frames 2 --rounds 400000 --out busy 2>progress &
eventually grep -q Measuring progress
ln -s busy also-busy
refuses 2 'another run is writing to busy' bench gone.vox --out busy --force
refuses 2 'another run is writing' sweep terrain:8 --vary count --out also-busy
kill -KILL $!
wait $! || true
"$flyweight" bench terrain:8 "${quick[@]}" --out busy >/dev/null
[[ $(find busy -type f | wc -l) == 3 ]]

# People publish their results.
mv in secret-project
mv secret-project/shaders secret-project/secret-shaders
ln -s "$flyweight" secret-project/secret-program
private=$PWD/secret-project
for world in "$private/map.tmx" secret-project/h.png --replay="$private/game.fly"; do
    given=("$world" --types "$private/trace.json" --shaders "$private/secret-shaders" "${quick[@]}" --out "$private/out")
    "$private/secret-program" bench "${given[@]}" --force --export mangohud,gbench,trace >/dev/null
    [[ $world != *.png ]] || "$private/secret-program" sweep --vary pixels "${given[@]}" >/dev/null
    if grep -rlE "secret-|$scratch" "$private/out"; then fail "the results of $world name a folder"; fi
done
holds "$private/out/summary.json" '.settings.world == "game.fly" and .settings.types == "trace.json" and
    (.command | test("--types trace.json --shaders DIR --replay game.fly"))'
