# shellcheck shell=bash source=tests/support/shell.sh
# What makes the benchmark trustworthy, its other formats, the sweeps and the report.
source "$(dirname "$0")/../support/shell.sh"
small=(--size 160x90 --frames 3 --rounds 3)

# The summary's statistics, worked out again from the frames
"$flyweight" bench terrain:32 "${small[@]}" --modes shared,instanced,instanced --out a \
    --export mangohud,gbench,trace >table
jq -R 'split(",") | select(.[0] != "mode") | {mode: .[0], round: .[1], ms: (.[3] | tonumber)}' \
    a/frames.csv | jq -s --slurpfile summary a/summary.json '
    def medians($name): map(select(.mode == $name)) | group_by(.round) | map(map(.ms) | sort | .[1]);
    ([medians("shared"), medians("instanced")] | transpose | map(.[0] / .[1] | log)) as $logs |
    ($logs | add / 3) as $mean | ($logs | map(pow(. - $mean; 2)) | add / 6 | sqrt * 4.302653) as $reach |
    (map(select(.mode == "shared").ms) | sort) as $ms | $summary[0].modes[0] |
    [.ratio.value / ($mean | exp), .ratio.high / ($mean + $reach | exp), .frame_ms.median / $ms[4],
     .frame_ms.p95 / (0.4 * $ms[7] + 0.6 * $ms[8]), .one_percent_low_fps * $ms[8] / 1000]' >again.json
holds again.json 'length == 5 and all(. - 1 | fabs < 0.01)'
holds a/summary.json '[.modes[].name] == ["shared", "instanced", "instanced-2"] and
    (.modes | all(.cpu_ms.mean > 0 and .cpu_bytes == .shared_cpu_bytes + .instance_cpu_bytes and
    (.bottleneck.sentence | test("is bound by (calls|vertices|pixels)"))))'

# Other tools' formats
[[ $(head -n 1 a/mangohud-shared.csv) == os,cpu,gpu,ram,kernel,driver,cpuscheduler ]]
[[ $(awk -F, '{ printf "%d", NF }' a/mangohud-shared.csv) == 773333333333 ]]
holds a/benchmark.json '[.benchmarks[] | select(.name == "shared" and .real_time > 0)] | length == 3'
# shellcheck disable=SC2016
holds a/trace.json '[.traceEvents[] | select(.ph == "X" and .name != "submit")] | sort_by(.ts) |
    length == 27 and (. as $e | all(range(1; 27); $e[. - 1].ts + $e[. - 1].dur <= $e[.].ts))'

# The command in the summary repeats the run, whatever the world is called.
name="=1+1 <img src=x onerror='alert(1)'> \$(touch oops).vox"
write_vox "$name"
"$flyweight" bench "$name" "${small[@]}" --modes merged --out b >table
PATH=${flyweight%/*}:$PATH bash -c "$(jq -r .command b/summary.json) --out c" >/dev/null
[[ ! -e oops && $(jq .settings b/summary.json) == "$(jq .settings c/summary.json)" ]]
grep -q '&lt;img src=x' b/report.html
[[ $(cat b/report.html b/*.csv | grep -cE "<img src=x|<script|https?:|^=") == 0 ]]

# A mode that draws something else is not ranked.
mkdir shaders
sed 's/vec4(model_position, 1.0)/vec4(0.8 * model_position, 1.0)/' \
    "$source_root/shaders/instanced.vert" >shaders/instanced.vert
refuses 1 'drew another picture' bench terrain:32 "${small[@]}" --modes instanced,merged \
    --shaders shaders --out d
holds d/summary.json '[.modes[].status] == ["skipped", "ok"] and .modes[0].frame_ms == null'
"$flyweight" bench terrain:16 --size 2000x2000 --frames 9 --rounds 3 --modes culled --camera 0,99,0,0,999,9 >table
grep -q 'say little about a mode' table
refuses 3 'software renderer' bench terrain:8 --require-gpu
refuses 2 '--export needs --out' bench terrain:8 --export trace

# A full disk is an error, and leaves earlier results whole.
cp -r a before
LD_PRELOAD=${flyweight%/*}/tests/libfull_disk.so FULL_FOR=report.html \
    refuses 3 'No space left' bench terrain:32 "${small[@]}" --modes merged --out a --force
diff -r a before
grep -q '^merged ' stdout
refuses 3 'every mode was skipped' bench terrain:32 --modes naive --budget 1 --out a --force
diff -r a before
"$flyweight" bench terrain:32 "${small[@]}" --modes merged --out before --force >table
[[ $(echo before/*) == 'before/frames.csv before/report.html before/summary.json' ]]

# Ctrl-C keeps the rounds that were finished.
set -m
"$flyweight" bench terrain:16 --size 64x64 --modes shared,merged --frames 2 --rounds 400000 \
    --out cut >table 2>progress &
set +m
eventually grep -q Measuring progress
kill -INT $!
status=0
wait $! || status=$?
[[ $status == 130 ]]
holds cut/summary.json "(.warnings | any(test(\"interrupted\"))) and
    .settings.rounds * 4 + 1 == $(wc -l <cut/frames.csv)"

# Sweeps join the benchmark's page, and are not written over.
quick=(--size 160x90 --frames 1 --rounds 2)
for vary in count batch edits pixels; do
    "$flyweight" sweep terrain:32 --vary $vary "${quick[@]}" --modes instanced,shared --out a >table
    holds a/sweep-$vary.json '(.values | length > 3 and . == unique) and (.advice | length > 0) and
        (.call_cost_us | length == 5) and .modes[0].frame_ms[0].value > 0'
done
objects=$("$flyweight" info terrain:32 --json | jq .objects)
grep -q "^instanced,4,.*,$(((objects + 3) / 4)),0$" a/sweep-batch.csv
grep -qE '^instanced,0,.*,1,0$' a/sweep-edits.csv
grep -qE '^instanced,1,.*,1,[1-9][0-9]+$' a/sweep-edits.csv
[[ $(grep -c '<h2>Frame time by' a/report.html) == 4 ]]
grep -q '<h2>Frame time of each mode' a/report.html
refuses 2 'already holds results' sweep terrain:32 --vary batch "${quick[@]}" --out a
refuses 2 'already holds results' sweep terrain:16 --vary mesh "${quick[@]}" --out a
"$flyweight" sweep cubes:4 --vary mesh "${quick[@]}" --out e >table
holds e/sweep-mesh.json '.values[:3] == [12, 48, 192] and (.modes | length == 5)'
"$flyweight" sweep "$name" --vary count "${quick[@]}" --modes faces >table
refuses 2 'sweep needs --vary' sweep
