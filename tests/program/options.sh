# shellcheck shell=bash source=tests/support/shell.sh
# An option either has an effect or is refused.
source "$(dirname "$0")/../support/shell.sh"
write_vox l.vox
convert -size 16x16 gradient: hills.png
"$flyweight" convert terrain:8 -o saved.fly
cp "$source_root/tests/data/recording-1.fly" game.fly
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >tree.obj
convert -size 8x8 xc:red tiles.png
cat >map.tmx <<'EOF'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
<layer width="1" height="1"><data encoding="csv">1</data></layer></map>
EOF

# Every option that describes a world, on every kind of world: it changes the picture or is refused.
picture() {
    "$flyweight" render "$@" --size 96x54 --mode merged -o world.png 2>stderr && cksum <world.png
}
accepted=
for world in terrain:24 tiles:16 cubes:9 saved.fly l.vox 'l.vox --count=3' map.tmx hills.png tree.obj \
    'tree.obj --count=3'; do
    # shellcheck disable=SC2086
    plain=$(picture $world)
    for option in --seed=9 --height=30 --count=5 --models; do
        # shellcheck disable=SC2086
        if changed=$(picture $world $option); then
            [[ $changed != "$plain" || $option == --models ]] || fail "$world ignores $option"
            accepted+="$world ${option%=*};"
        else
            grep -qE 'has no effect on|does not go with|given twice' stderr
        fi
    done
done
[[ $accepted == "terrain:24 --seed;terrain:24 --height;tiles:16 --seed;cubes:9 --seed;l.vox --count;\
l.vox --models;l.vox --count=3 --seed;hills.png --seed;hills.png --height;tree.obj --count;\
tree.obj --count=3 --seed;" ]]
refuses 2 '--height has no effect on tiles:8: it applies only to terrain:N and heightmaps' info tiles:8 --height 9
refuses 2 '--seed has no effect on game.fly' info --replay game.fly --seed 1
refuses 2 '--threads has no effect' convert l.vox -o l.fly --threads 2

# Options of one mode
refuses 2 '--batch has no effect on merged' render --mode merged --batch 4 -o x.png
refuses 2 '--batch has no effect' bench --modes shared,merged --batch 4
refuses 2 '--batch has no effect' verify --mode faces --batch 4
refuses 2 '--culling has no effect on instanced' trace --culling light
refuses 2 '--culling has no effect' sweep --vary mesh --culling light
refuses 2 'does not go with --batch' sweep --vary batch --batch 4
refuses 2 'needs the mode instanced' sweep --vary batch --modes shared,merged
refuses 2 '--culling takes auto or light or thorough' bench --culling hard

# Options that need or exclude each other
refuses 2 '--export needs --out' bench --export trace
refuses 2 '--force needs --out' sweep --vary count --force
refuses 2 '--mode does not go with --modes' bench --mode lod --modes lod
refuses 2 '--window does not go with --device' bench --window --device 0
refuses 2 '--record does not go with --tour' --record a.fly --tour
refuses 2 "--seed is given twice, as '1' and as '2'" info --seed 1 --seed=2
refuses 2 'given twice' render -o a.png --output b.png
refuses 2 'given twice' info --types a.json --types b.json
"$flyweight" info terrain:8 --seed 1 --seed 1 --json --json >/dev/null

# With no display, the window's options are those of the benchmark that runs in its place.
refuses 2 '--export needs --out' terrain:8 --export trace
refuses 2 '--seed has no effect' saved.fly --seed 1
"$flyweight" terrain:8 --size 32x18 --mode faces >table 2>stderr
[[ $(grep -c '^faces  ' table) == 2 && $(grep -c '^naive' table) == 0 ]]

# --culling changes what is drawn, and the results say which kind was used.
for culling in auto light thorough; do
    "$flyweight" bench terrain:48 --size 64x36 --frames 1 --rounds 1 --mode culled --culling $culling \
        --out $culling >$culling.txt
done
holds auto/summary.json '.settings.culling == "thorough"'
holds light/summary.json ".settings.culling == \"light\" and (.command | test(\"--culling light\")) and
    .modes[0].triangles > $(jq '.modes[0].triangles' thorough/summary.json)"
grep -q 'light culling' light.txt
grep -q '<dt>culling</dt><dd>light' light/report.html

# A window keeps these options for the modes and worlds that it opens later, and says so.
start_display
"$flyweight" saved.fly --seed 9 --mode merged --batch 4 --size 64x64 2>stderr &
eventually grep -q -- '--batch has no effect on merged. The window keeps it' stderr
grep -q -- '--seed has no effect on saved.fly. The window keeps it' stderr
eventually xdotool search --name '^flyweight - ' >/dev/null
refuses 2 '--force needs --record' --force
