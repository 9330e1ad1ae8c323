#!/usr/bin/env bash
# The clgems command, as a user meets it. Usage: command.sh PATH_OF_CLGEMS
set -uo pipefail
clgems=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config
unset CLGEMS_TUNING
source "$(dirname "$0")/support/expect.sh"
# What a search compiles depends on the clock, so it stays out of the cache whose programs are counted.
searching=(env CLGEMS_CACHE_DIR="$work/searched")

expect 0 'clgems tune' "$clgems" --help
expect 0 '^clgems [0-9]+\.[0-9]+\.[0-9]+$' "$clgems" --version
expect 0 '^  clgems bench \[--json\]' "$clgems" bench --help
expect 2 'clgems devices' "$clgems"
expect 2 'unknown command "dance"' "$clgems" dance
expect 2 'unknown option --json' "$clgems" selftest --json
expect 2 '--op needs a value' "$clgems" bench --op
expect 2 'unexpected argument "now"' "$clgems" tune now
expect 2 '--budget is "5m", expected a whole number' "$clgems" tune --budget 5m
expect 2 'unknown option --fast' "$clgems" --fast info
expect 2 '--device needs a value' "$clgems" --device
expect 2 'clgems info: unknown option --json' "$clgems" --json info
expect 1 'no device matches "abacus"' "$clgems" --device abacus info
expect 0 'backend ascend' "$clgems" --backend=ascend info
expect 0 'backend metax' "$clgems" --backend ascend info --backend metax

expect 0 '\(default\).*driver.*backend' "$clgems" devices
expect 1 'no device matches "abacus"' "$clgems" devices --device abacus
mkdir "$work/none"
expect 1 'no OpenCL platform was found; install' \
    env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS="$work/none" "$clgems" devices
expect 0 'take.strategy += offsets +# backends/ascend/backend.ini:' "$clgems" info --backend ascend

expect 0 'take.staged.*8 passed, 0 failed' "$clgems" selftest --quick --op gather --seed 0
expect 2 'the operators are:.* copy' "$clgems" selftest --op teleport
mkdir "$work/wrong"
echo 'take.items = 1' >"$work/wrong/backend.ini"
echo '#define STORE_ALIGNED(value, pointer) (*(pointer) = ~(value))' >"$work/wrong/memory.cl"
expect 1 'FAILED.*expected.*1 passed, 1 failed' "$clgems" selftest --op fill --backend "$work/wrong"

expect 0 'Copy bandwidth.*one_giant_run +[0-9.]+ +[0-9.]+ +[0-9]+%' "$clgems" bench --shrink 512
expect 0 '^\{"version".*"name": "repeat/kv_heads", "microseconds": [0-9.]+,.*\]\}$' \
    "$clgems" bench --json --shrink 512 --op repeat/kv_heads
expect 0 'kv_heads.*repeat/durations ' "$clgems" bench --shrink 512 --op repeat_interleave
for op in index_select embedding cat; do
    expect 0 "$op/example +[0-9.]+ +[0-9.]+ +[0-9]+%" "$clgems" bench --shrink 512 --op "$op"
    expect 0 "after \(us\).$op/example +[0-9.]+" \
        "${searching[@]}" "$clgems" tune --shrink 512 --op "$op" --budget 1 -o "$work/$op.ini"
done
expect 2 '"teleport" names no workload.*cat/example' "$clgems" bench --op teleport

cached=(env CLGEMS_CACHE_DIR="$work/cache" "$clgems")
expect 0 '[1-9][0-9]* programs compiled, 0 cached' \
    "${cached[@]}" warmup --op fill,arange --dtype int8,int16
expect 0 'programs compiled' env CLGEMS_CHECKED=1 "$clgems" warmup --op embedding
# On a terminal, which `script` provides, the command says once that it compiles.
notices=(bash -c "script -qec \"\$0\" /dev/null </dev/null | grep -c 'compiling kernels'"
    "$(printf '%q ' "${cached[@]}" selftest --quick --op arange)")
expect 0 '^1$' "${notices[@]}"
expect 1 '^0$' "${notices[@]}"
expect 0 $'\n0 programs compiled' "${cached[@]}" warmup --op arange --dtype int16
expect 0 'cache: [1-9][0-9]* programs' "${cached[@]}" cache
expect 0 'cache: 0 programs' "${cached[@]}" cache --clear
chmod g+w "$work/cache"
expect 0 'is not used.*chmod go-w' "${cached[@]}" cache
expect 1 '^clgems: the cache .* is not used' "${cached[@]}" warmup --op fill
expect 0 'The cache is off' env CLGEMS_CACHE_DIR=off "$clgems" cache clear
expect 2 'unknown dtype "int7"' "$clgems" warmup --dtype float32,int7
expect 1 'unknown operator "teleport"' "$clgems" warmup --op teleport
expect 1 '^clgems warmup: unknown operator "teleport"[^'$'\n'']*$' "$clgems" warmup --op fill,teleport
expect 1 'unknown operator ""' "$clgems" warmup --op ,

# The tuner starts from the user's values, and leaves a file that holds its best at any moment.
flush=off
[[ $("$clgems" info) =~ launch.flush\ +=\ off ]] && flush=on # the one that the backend has not
printf 'scan.lines_min = 77\nlaunch.flush = %s\n' "$flush" >"$work/start.ini"
tune=("${searching[@]}" CLGEMS_TUNING="$work/start.ini" "$clgems" tune --op repeat/kv_heads --shrink 512)
expect 0 'before \(us\) +after \(us\).*where it is found by itself' "${tune[@]}" --budget 8
expect 0 'scan.lines_min += 77 +# [^ ]*/config/clgems/' "$clgems" info
expect 0 'format = 1.*device = ' cat "$work"/config/clgems/*.ini
# Programs linked with the first release read the first file, so a newer key goes to the second.
expect 0 "launch.flush += $flush +# [^ ]*\.2\.ini" "$clgems" info
second=$(echo "$work"/config/clgems/*.2.ini)
first=${second%.2.ini}.ini
expect 1 '^$' grep flush "$first"
"${tune[@]}" -o "${first/config/config/.}" --budget 1 >"$work/progress"
expect 1 '^$' grep flush "$first"
mkdir "$work/links"
ln -s "$first" "$work/links/first.ini"
"${tune[@]}" -o "$work/links/first.ini" --budget 1 >"$work/progress"
expect 1 '^$' grep flush "$first"
echo '# mine' >"$work/tuned.ini"
: >"$work/progress" # now, or the wait below could take the last run's lines for this one's
"${tune[@]}" -o "$work/tuned.ini" --budget 600 >"$work/progress" &
until grep -q '^\[' "$work/progress" || ! kill -0 $!; do sleep 0.1; done
kill -TERM $!
wait $!
expect 0 '^0$' echo $?
expect 0 '^# mine$' cat "$work/tuned.ini.bak"
expect 0 '= 77 +# [^ ]*tuned.ini' env CLGEMS_TUNING="$work/tuned.ini" "$clgems" info
# Whether a change wins is up to the machine, but a gain is claimed only with one to show.
report=$("${searching[@]}" CLGEMS_TUNING=off \
    "$clgems" tune --op repeat_indices --budget 1 --shrink 512 -o "$work/short.ini")
if [[ $report == *'differ from backend '*': 0'* ]]; then
    expect 0 'unchanged.*No change beat the noise' echo "$report"
    expect 1 '^$' grep 'times as fast' <<<"$report"
else
    expect 0 'times as fast' echo "$report"
fi
expect 1 'cannot write .*Is a directory' "${tune[@]}" -o "$work"
# A link stays a link, and the file that it leads to is replaced.
ln -s ../tuned.ini "$work/links/tuned.ini"
echo '# linked' >"$work/tuned.ini"
expect 0 'kept as' "${tune[@]}" --budget 1 -o "$work/links/tuned.ini"
expect 0 '^# linked.# Written by clgems tune' cat "$work/tuned.ini"{.bak,}
ln -s nowhere "$work/links/dangling.ini"
expect 1 'cannot write .*No such file' "${tune[@]}" -o "$work/links/dangling.ini"
mkfifo "$work/pipe"
expect 1 'cannot write .*not a plain file' "${tune[@]}" -o "$work/pipe"
# The changes that happened to win would give the commands below other programs in each run.
echo 'scan.lines_min = 77' >"$first"
rm "$second"

# A dumped program is whole: with its options, it is all that a compiler needs. The lint stage
# compiles such files.
for command in 'selftest --quick' 'bench --shrink 512' warmup; do
    read -ra words <<<"$command"
    expect 0 '' "$clgems" "${words[@]}" --op fill --dump "$work/dumps/$command"
    expect 0 'INLINE.*KERNEL void map_rows\(' cat "$work/dumps/$command"/map_rows-*.cl
    expect 0 '^-cl-std=CL1.2 .*-DGROUP=' cat "$work/dumps/$command"/map_rows-*.options
    expect 1 '^$' grep -rh '^#include "' "$work/dumps/$command"
done
# Cached programs are written too, and a failure counts even if it is not the first file's.
expect 0 $'\n0 programs compiled' "$clgems" warmup --op fill --dump "$work/dumps/again"
expect 0 '^$' diff -r "$work"/dumps/{warmup,again}
for file in "$work"/dumps/again/*.cl; do
    rm "$file"
    mkdir "$file"
    expect 1 'cannot write .*Is a directory' "$clgems" warmup --op fill --dump "$work/dumps/again"
    rmdir "$file"
done
expect 1 'cannot write [^ ]*/start.ini/map_[a-z]+-.*: Not a directory' \
    "$clgems" warmup --op fill --dump "$work/start.ini"

# A report has each part, and changes no setting. No path gets into it, nor anything that Markdown
# would read, even from a compiler's message.
page=$work/report.md
echo '# mine' >"$page"
ln -s "$page" "$work/links/report.md"
settings=$(cat "$work"/config/clgems/*)
CLGEMS_DUMP_DIR=$work/start.ini expect 0 'Self-test.*Wrote [^ ]*report.md$' \
    "${searching[@]}" "$clgems" report --budget 1 --shrink 512 -o "$work/links/report.md"
expect 0 '^# clgems report.*## Device.*Compute units +[1-9].*## Driver.*s version +OpenCL.*OpenCL C.*mode is off' cat "$page"
expect 0 'lines_min += 77  # tuned; the backend has [0-9]+.*## Self-test.* passed, 0 failed' cat "$page"
expect 0 '## Benchmark.*one_giant_run +[0-9.]+ .*## Tuning.*Noise.*cut short.*before \(us\)' cat "$page"
expect 0 '^# mine$' cat "$page.bak"
expect 0 '^$' diff <(cat "$work"/config/clgems/*) <(echo "$settings")
expect 1 '^$' grep -F "$work" "$page"
mkdir "$work/Zoe Quill"
touch "$work/Zoe Quill/backend.ini"
cat >"$work/Zoe Quill/memory.cl" <<'END'
#error see /home/Zoe Quill/notes: <b>bold</b>
#error see C:\Users\Zoe van Quill\notes
END
"$clgems" report --quick --backend "$work/Zoe Quill" >"$page" 2>/dev/null
expect 0 '^1$' echo $?
# NVIDIA's compiler ignores #line, and counts through the whole source.
expect 0 'A folder of the user.*(hooks/memory.cl:1|<kernel>:[0-9]+):[^'$'\n'']*see \[path\]: .*## Benchmark.*FAILED.*No search' cat "$page"
expect 1 '^$' grep -E 'Zoe|Quill' "$page"
expect 1 '^$' grep -Ev '^(    |##? [A-Za-z -]+$|$)' "$page"
expect 1 '^clgems report: cannot write .*Is a directory$' "$clgems" report -o "$work"
expect 1 '^clgems report: cannot write .*not a plain file$' "$clgems" report -o "$work/pipe"
expect 0 '^$' find "$work/links" -mindepth 1 '(' ! -type l -o -name '*.bak' ')'

echo "$failures failed"
exit $((failures > 0))
