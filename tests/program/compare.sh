# shellcheck shell=bash source=tests/support/shell.sh disable=SC2016
# compare, on runs whose times are made up so that the right answer is known.
source "$(dirname "$0")/../support/shell.sh"
"$flyweight" bench terrain:16 --size 64x64 --modes shared,instanced --frames 1 --rounds 6 --out real >/dev/null

# fake DIR SHARED_MS INSTANCED_MS FIXED_MS NOISE [FILTER]: odd rounds are slower by NOISE, even ones faster
fake() {
    mkdir -p "$1"
    awk -F, -v OFS=, -v shared="$2" -v instanced="$3" -v noise="$5" \
        'NR > 1 { $4 = ($1 == "shared" ? shared : instanced) * (1 + ($2 % 2 ? noise : -noise)) } 1' \
        real/frames.csv >"$1/frames.csv"
    jq ".modes[0].frame_ms.mean = $2 | .modes[1].frame_ms.mean = $3 |
        .modes[] |= (.cpu_ms.mean = .frame_ms.mean) |
        .fixed_workload.round_ms[] = $4 | ${6:-.}" real/summary.json >"$1/summary.json"
}
# gives STATUS WORDS ARGUMENT...
gives() {
    local status=0
    "$flyweight" compare "${@:3}" >stderr 2>&1 || status=$?
    [[ $status == "$1" && $(<stderr) == *"$2"* ]] || fail "compare ${*:3}: wanted $1 and '$2', got $status"
}
# judged STATUS WORDS FAKE...
judged() {
    fake run "${@:3}"
    gives "$1" "$2" base run
}

fake base 20 10 5 0.02
judged 0 'No regression' 21 10.5 5 0.02
judged 0 'faster' 10 10 5 0.02
judged 0 'the machine was slower' 27 13.5 6.75 0.02
judged 1 'REGRESSION: slower' 20 20 5 0.02
judged 1 'REGRESSION: slower' 40 20 5 0.02
judged 1 'as is the fixed workload' 40 20 10 0.02
judged 3 'the machine was busy' 40 20 7 0.02 '.modes[].cpu_ms.mean /= 1.9'
judged 1 'a faster machine hides it' 20 10 2.5 0.02
judged 1 'REGRESSION' 20 13.5 5 0.02
gives 0 'No regression beyond 50%' base run --threshold 50
gives 1 'REGRESSION' base base run
judged 3 'too much noise' 20 10 5 0.5
judged 1 'draw_calls 2, was 1' 20 10 5 0.02 '.modes[1].draw_calls = 2'
judged 2 'differ in size' 20 10 5 0.02 '.settings.size[0] = 65'
judged 2 'differ in world' 20 10 5 0.02 '.settings.fingerprint = "0"'
judged 2 'newer flyweight' 20 10 5 0.02 '.format = 2'
judged 2 'are not those that' 20 10 5 0.02 '.modes[0].frame_ms.mean = 40'
fake run 20 10 5 0.02 'del(.modes[0])'
sed -i /^shared/d run/frames.csv
gives 2 'MISSING from the run' base run
gives 2 'MISSING from the baseline' run base
fake run 20 10 5 0.02 '.modes[0].frame_ms = null'
sed -i /^shared/d run/frames.csv
gives 2 'MISSING' run run
gives 2 'No such file' base nowhere
gives 2 'two or more' base
gives 2 'percentage' base base --threshold much

# Another driver, another kind of culling or other views are named, and are never a regression.
judged 2 'A DIFFERENT DRIVER: the run used zink' 20 20 5 0.02 '.machine.renderer = "zink"'
[[ $(<stderr) == *'DIFFERENCE: slower'* && $(<stderr) != *REGRESSION* && $(<stderr) != *regression* ]]
judged 2 'A DIFFERENT DRIVER' 20 10 5 0.02 '.machine.gl_version = "4.6 Mesa 99" | .modes[1].draw_calls = 2'
judged 0 'A DIFFERENT DRIVER' 20 10 5 0.02 '.machine.renderer = "zink"'
judged 2 'DIFFERENT VIEWS' 20 20 5 0.02 '.settings.views = 12'
judged 1 'draw_calls 2, was 1' 20 10 5 0.02 '.settings.views = 12 | .modes[1].draw_calls = 2'
judged 1 'DIFFERENT CULLING' 20 20 5 0.02 '.settings.culling = "light"' # these modes do not cull
judged 1 'REGRESSION' 20 20 5 0.02 'del(.settings.culling, .settings.views)' # as 0.2.0 wrote it
[[ $(<stderr) != *DIFFERENT* ]]
for culling in thorough light; do
    "$flyweight" bench terrain:48 --size 64x36 --frames 1 --rounds 2 --mode culled --culling $culling \
        --out $culling >/dev/null
done
gives 2 'DIFFERENT CULLING: the run used light' thorough light

# The frames of a replay share its edits, so their number is part of the work.
replay=(bench --replay "$source_root/tests/data/recording-1.fly" --size 32x18 --mode merged)
"$flyweight" "${replay[@]}" --frames 2 --rounds 2 --out two >/dev/null
"$flyweight" "${replay[@]}" --frames 9 --rounds 2 --out nine >/dev/null
gives 2 'differ in frames' nine two
gives 2 'differ in frames' two nine
# Without --frames, the time that is available changes neither the views nor a replay's frames.
"$flyweight" "${replay[@]}" --rounds 1 --out replayed >/dev/null
holds replayed/summary.json '.settings.frames == 12'
"$flyweight" bench terrain:24 --size 32x18 --mode culled --camera ground --rounds 1 --out chosen >/dev/null
holds chosen/summary.json '.settings.views == 3 and (.command | test("--frames") | not)'
awk -F, 'NR > 1 { if (NR > 4 && $9 != seen[$3 % 3]) exit 1; seen[$3 % 3] = $9 }' chosen/frames.csv

# Files that an editor or a spreadsheet saved again give the same result, or a message with the cause.
fake plain 20 20 5 0.02
"$flyweight" compare base plain >expected 2>&1 || true
# saved_as COMMAND...: the command turns frames.csv into another form
saved_as() {
    mkdir -p run
    cp plain/summary.json run
    "$@" <plain/frames.csv >run/frames.csv
}
for change in '1s/^/\xef\xbb\xbf/; s/$/\r/' 's/,/;/g; s/\./,/g' 's/,/\t/g' 's/[^,]*/"&"/g' '$a,,,,,,,,,' \
    '1s/mode/Mode/; s/,/, /g'; do
    saved_as sed "$change"
    gives 1 "$(grep REGRESSION expected)" base run
done
saved_as iconv -t UTF-16
gives 2 'UTF-16' base run
saved_as sed -E '2,$s/([0-9]+)\.([0-9]+)/"\1,\2"/g'
gives 2 'decimal comma' base run
saved_as sed -n '1p; 1!G; 1!h; $p'
gives 2 'out of order' base run
saved_as sed '2,$s/\.//'
gives 2 'Did a spreadsheet' base run
saved_as sed '1iMy results'
gives 2 'must be the header' base run
saved_as cat
sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' run/summary.json
gives 1 'REGRESSION' base run

# Results of the first release still open. They have no fingerprint, and hold the world's full path.
old=$source_root/tests/data/results-0.1.0
gives 0 'No regression' "$old" "$old" --threshold 1000
"$flyweight" bench terrain:32 --size 160x90 --modes shared,instanced --frames 3 --rounds 5 --out new >/dev/null
"$flyweight" compare "$old" new >table 2>&1 || true
grep -qE '^  instanced .*x \(' table
fake base 20 10 5 0.02 '.settings.world = "/home/ann/castle.vox" | del(.settings.fingerprint)'
judged 0 'No regression' 20 10 5 0.02 '.settings.world = "castle.vox"'
judged 2 'differ in world' 20 10 5 0.02 '.settings.world = "tower.vox"'
