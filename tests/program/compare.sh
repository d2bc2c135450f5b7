# shellcheck shell=bash source=tests/support/shell.sh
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

# As a Windows editor saves them
fake run 20 10 5 0.02
sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' run/*
gives 0 'No regression' base run

# Results of the first release still open.
old=$source_root/tests/data/results-0.1.0
gives 0 'No regression' "$old" "$old" --threshold 1000
"$flyweight" bench terrain:32 --size 160x90 --modes shared,instanced --frames 3 --rounds 5 --out new >/dev/null
"$flyweight" compare "$old" new >table 2>&1 || (($? != 2))
grep -qE '^  instanced .*x \(' table
