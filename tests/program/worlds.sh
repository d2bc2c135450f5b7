# shellcheck shell=bash source=tests/support/shell.sh
# Opens users' worlds, and checks the pictures that they give.
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/rasterizer.sh
source "$source_root/tests/support/rasterizer.sh"

calls_of() {
    "$flyweight" bench "$@" --modes instanced --size 64x64 --frames 1 --rounds 1 --out . --force >/dev/null
    jq '.modes[0].draw_calls' summary.json
}

# This map uses everything that Tiled can do to a tile. It is compared with Tiled's own picture.
convert -seed 1 -size 39x21 xc: +noise Random -fill magenta -draw 'rectangle 3,3 5,9' -depth 8 sheet.png
convert -seed 2 -size 12x20 xc: +noise Random -alpha set -channel A -evaluate set 60% -depth 8 tall.png
cat >tall.tsj <<'JSON'
{"type": "tileset", "name": "tall", "tilewidth": 12, "tileheight": 20, "tilecount": 1, "columns": 0,
 "tileoffset": {"x": 2, "y": -1}, "tiles": [{"id": 7, "image": "tall.png"}]}
JSON
x=$((1 << 31)) y=$((1 << 30)) d=$((1 << 29))
ground=$(for i in {0..47}; do printf '%d,' $((1 + i % 7 + (i & 1) * x + (i >> 1 & 1) * y + (i >> 2 & 1) * d)); done)
tall=$(for i in {0..47}; do
    case $i in 25 | 26 | 33) printf 107, ;; 28) printf %d, $((107 + d)) ;; 36) printf %d, $((107 + d + x)) ;; *) printf 0, ;; esac
done)
cat >all.tmx <<XML
<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" renderorder="left-up" width="8" height="6" tilewidth="8" tileheight="8" backgroundcolor="#204060">
 <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" margin="2" spacing="1">
  <image source="sheet.png" trans="ff00ff" width="39" height="21"/>
  <tile id="6"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
 </tileset>
 <tileset firstgid="100" source="tall.tsj"/>
 <layer name="ground" width="8" height="6"><data encoding="csv">${ground%,}</data></layer>
 <group opacity="0.8"><layer name="tall" width="8" height="6" opacity="0.9"><data encoding="csv">${tall%,}</data></layer></group>
 <group visible="0"><layer name="hidden" width="8" height="6"><data encoding="csv">${tall//0,/1,}1</data></layer></group>
 <objectgroup tintcolor="#ff8040">
  <object gid="2" x="40" y="24" width="16" height="16"/>
  <object gid="$((3 + x))" x="44" y="12" width="16" height="8" rotation="90"/>
  <object gid="4" x="0" y="8" visible="0"/>
  <object gid="4" x="150000" y="8"/>
 </objectgroup>
</map>
XML
sed -i '/"hidden"/s/,1</</' all.tmx
compare_with_tiled all.tmx 0
[[ $(calls_of all.tmx) == 1 ]]
"$flyweight" verify all.tmx --size 320x180

# More kinds of tile than softpipe's 256 layers, each its own colour, at a size that is no multiple
# of theirs: one call, and not a pixel of any other colour.
convert -size 30x30 xc: -channel R -fx 'i/31' -channel G -fx 'j/31' +channel -scale 400% -depth 8 many.png
jq -n '{orientation: "orthogonal", tilewidth: 4, tileheight: 4,
    tilesets: [{firstgid: 1, image: "many.png", tilewidth: 4, tileheight: 4}],
    layers: [{type: "tilelayer", width: 30, height: 30, data: [range(1; 901)]}]}' >many.tmj
[[ $(GALLIUM_DRIVER=softpipe calls_of many.tmj) == 1 ]]
GALLIUM_DRIVER=softpipe "$flyweight" render many.tmj --size 77x77 -o many_ours.png
[[ $(convert many.png many_ours.png -background '#0000ff' -append -format %k info:) == 900 ]]

# Handedness and colour: red is at +x and green at -x, and the texture's top row is uppermost.
convert -size 1x1 xc:yellow xc:cyan -append -depth 8 'peau é.png'
printf 'newmtl red\nKd 1 0 0\nnewmtl green\nKd 0 1 0\nnewmtl skin\nKd 0 0 0\nmap_Kd art\\..\\Peau É.PNG\n' >m.mtl
mkdir art
{
    printf '\xef\xbb\xbfmtllib M.MTL\r\nvt 0 0\r\nvt 1 0\r\nvt 1 1\r\nvt 0 1\r\n'
    for side in '-3 -1 green' '-1 1 skin' '1 3 red'; do
        read -r from to material <<<"$side"
        printf 'v %s 100 0\r\nv %s 100 0\r\nv %s 106 0\r\nv %s 106 0\r\n' "$from" "$to" "$to" "$from"
        printf 'usemtl %s\r\nf -4/1 -3/2 -2/3 -1/4\r\n' "$material"
    done
} >'旗 flag.OBJ'
for mode in naive instanced; do
    LC_ALL=C "$flyweight" render '旗 flag.OBJ' --mode $mode --shading plain --size 90x90 --camera 0,2,4,0,2,0 -o flag.png
    [[ $(convert flag.png -format '%[hex:p{20,45}] %[hex:p{70,45}] %[hex:p{45,25}] %[hex:p{45,65}]' info:) == \
        '00AD00 AD0000 ADAD00 00ADAD' ]]
done
[[ $(calls_of '旗 flag.OBJ' --count 500) == 1 ]]
"$flyweight" verify '旗 flag.OBJ' --count 50 --size 320x180
[[ $(calls_of tiles:64) == 5 ]] # the cube, and four meshes

write_vox l.vox
"$flyweight" info l.vox --count 7 --json >info.json
holds info.json '.props == 7 and .cells == 0 and .triangles == 28'
refuses 2 '--count has no effect' info all.tmx --count 2
refuses 2 '--models has no effect' info terrain:8 --models
refuses 2 'gone.json' info l.vox --types gone.json

# A heightmap of 8193x8193 needs more than 65,536 chunks. This small but tall one does too. Its far
# corner has the highest slots, and must look the same as that corner in a world of its own.
convert -size 1472x1472 xc:white -fill black -draw 'point 0,0' tall_ground.png
convert -size 64x64 xc:white -fill black -draw 'point 0,0' corner.png
look=(--height 1024 --size 64x64 --shading plain)
"$flyweight" render corner.png "${look[@]}" --mode merged --camera 56,1030,60,56,1024,56 -o wanted.png
for mode in merged culled; do
    "$flyweight" render tall_ground.png "${look[@]}" --mode $mode --camera 1464,1030,1468,1464,1024,1464 -o far.png
    (($(compare -metric AE -fuzz 10% wanted.png far.png null: 2>&1 || true) < 200))
done
{ head -c 16 sheet.png && printf '\0\0\x20\1\0\0\x20\1' && tail -c +25 sheet.png; } >8193.png
refuses 2 'not a whole PNG' info 8193.png # its size is accepted

# Ten times the objects take about ten times as long, so these take far less than the 10 s of
# processor time that each process gets. With a search through all earlier names they took minutes.
awk 'BEGIN { for (i = 0; i < 300000; i++) printf "o part%d\ng side%d\nv %d 0 0\nv %d 1 0\nv %d 0 1\nf -3 -2 -1\n", i, i, i, i, i }' >parts.obj
(ulimit -t 10 && "$flyweight" info parts.obj --json >info.json)
holds info.json '.triangles == 300000'

# Small files that claim a huge size are refused within 300 MB. A sanitizer needs more just to start.
if (ulimit -v 300000 && "$flyweight" --version) &>/dev/null; then
    ulimit -v 300000
fi
sed 's/"ground" width="8" height="6"/"ground" width="900000" height="900000"/' all.tmx >huge.tmx
refuses 2 'and the limit is' info huge.tmx
{ head -c 16 sheet.png && printf '\0\1\0\0\0\1\0\0' && tail -c +25 sheet.png; } >huge.png
refuses 2 '65536x65536, and the limit is' info huge.png
bomb=$(head -c 1000000000 /dev/zero | zstd -q | base64 -w 0)
sed "s|\"ground\" \(.*\)\"csv\">[0-9,]*|\"ground\" \1\"base64\" compression=\"zstd\">$bomb|" all.tmx >bomb.tmx
refuses 2 'does not hold its 48 tiles' info bomb.tmx

# A number may start with its point.
printf 'v 0 0 0\nv 1 0 0\nv 1 .5 0\nv 0 1 0\nf 1 2 3\n' >point.obj
"$flyweight" info point.obj --json >info.json
holds info.json '.size[:2] == [4, 2]'
