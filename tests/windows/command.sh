#!/usr/bin/env bash
# The clgems command, as a user of Windows meets it. It needs a new prefix of Wine's, whose user is
# called "Zoë 张". Usage: command.sh PATH_OF_CLGEMS_EXE
set -uo pipefail
source "$(dirname "$0")/../support/expect.sh"
exe=$1
unset CLGEMS_CACHE_DIR CLGEMS_TUNING
cd "$WINEPREFIX/drive_c" || exit
own='users/Zoë 张/AppData/Local/clgems'
own_pattern='C:\\users\\Zoë 张\\AppData\\Local\\clgems'

# shellcheck disable=SC2317 # `expect` calls it
clgems() {
    wine64 "$exe" "$@" 2>&1 | tr -d '\r'
}

# A program that is compiled again is stored in a new file, which has another number.
entries() {
    find "$own/cache" -type f -printf '%i %f\n' | sort
}

# Only the main thread gets the signal, since Wine's handler crashes in a thread of the Linux driver.
# shellcheck disable=SC2317 # `expect` calls it
press_ctrl_c() {
    python3 -c "import ctypes, signal; exit(ctypes.CDLL(None).tgkill($1, $1, signal.SIGINT))"
}

# The cache lies in the local application data.
expect 0 "^$own_pattern\\\\cache: 0 programs" clgems cache
expect 0 '[1-9][0-9] passed, 0 failed' clgems selftest --quick
stored=$(entries)
expect 0 "cache: $(wc -l <<<"$stored") programs" clgems cache
touch -d 2020-01-01 "$own"/cache/*
expect 0 '[1-9][0-9] passed, 0 failed' clgems selftest --quick
expect 0 '^$' diff <(entries) <(echo "$stored")
expect 0 '^$' find "$own/cache" -type f -mtime +1 # each was marked as used

# Files with the user's letters in their path can be written, and a report does not name the user.
expect 0 'Wrote Zoë 张.md' clgems report --quick --shrink 512 -o 'Zoë 张.md'
expect 0 'clgems [0-9.]+ for Windows.* passed, 0 failed.*one_giant_run' cat 'Zoë 张.md'
expect 1 '^$' grep -E 'Zo|users' 'Zoë 张.md'
mkdir 'users/Zoë 张/acme'
touch 'users/Zoë 张/acme/backend.ini'
printf '%s\n' '#error see C:\users\Zoë 张\notes' >'users/Zoë 张/acme/memory.cl'
expect 1 'Wrote' clgems report --quick --backend 'C:\users\Zoë 张\acme' -o 'new\failed.md'
expect 0 'A folder of the user.*see \[path\]' cat new/failed.md
expect 1 '^$' grep -E 'Zo|users' new/failed.md
expect 0 '2 passed, 0 failed' clgems selftest --quick --op fill --dump 'C:\dumps\Zoë 张'
expect 0 'KERNEL void map_rows' cat 'dumps/Zoë 张'/map_rows-*.cl

# At the limit, the entry used longest ago goes. Clearing spares other files.
warmup=(clgems warmup --op fill)
truncate --size 1G "$own/cache/0123456789abcdef.clgems"
touch -d 2020-01-01 "$own/cache/0123456789abcdef.clgems"
CLGEMS_CACHE_LIMIT=1G expect 0 '[1-9][0-9]* programs compiled' "${warmup[@]}" --dtype int8
expect 1 '^$' test -e "$own/cache/0123456789abcdef.clgems"
expect 0 '^$' comm -13 <(entries) <(echo "$stored")
touch "$own/cache/notes.txt"
expect 0 'cache: 0 programs' clgems cache --clear
expect 0 '^notes.txt$' ls "$own/cache"

# Processes share a folder, and a damaged entry is replaced.
for i in 1 2 3 4; do "${warmup[@]}" >"warmup-$i" & done
wait
for i in 1 2 3 4; do expect 0 'cache: [1-9][0-9]* programs' cat "warmup-$i"; done
expect 0 '^$' find "$own/cache" -name '*draft*'
expect 0 $'\n0 programs compiled' "${warmup[@]}"
truncate --size 100 "$own"/cache/*.clgems
expect 0 'programs compiled, 0 cached' "${warmup[@]}"
expect 0 $'\n0 programs compiled' "${warmup[@]}"

# Wine shows the permission of others as one of Everyone.
chmod o+w "$own"/cache/*.clgems
expect 0 'programs compiled, 0 cached' "${warmup[@]}"
chmod o+w "$own/cache"
expect 1 '^clgems: the cache .* is not used.*Properties > Security' "${warmup[@]}"
chmod o-w "$own/cache"

# caches_in WINDOWS_PATH FOLDER: the cache works at that path, and then lies in that folder.
caches_in() {
    CLGEMS_CACHE_DIR=$1 expect 0 'compiled, 0 cached.*: [1-9][0-9]* programs' "${warmup[@]}"
    CLGEMS_CACHE_DIR=$1 expect 0 $'\n0 programs compiled' "${warmup[@]}"
    expect 0 '\.clgems$' ls "$2"
}
caches_in "C:\\my files\\Ωμέγα/缓存\\" 'my files/Ωμέγα/缓存'
long=$(printf 'x%.0s' {1..200})
caches_in "$long\\$long" "$long/$long"
mkdir -p ../dosdevices/unc/server/share # where Wine looks for it
caches_in '\\server\share\new\cache' ../dosdevices/unc/server/share/new/cache
CLGEMS_CACHE_DIR=off expect 0 '^The cache is off' clgems cache
CLGEMS_CACHE_DIR=warmup-1 expect 1 'Not a directory' clgems cache --clear

# A backend is a folder if it is spelled as a path.
mkdir -p 'my files/张'
printf '[map]\r\nitems = 77\r\n' >'my files/张/backend.ini'
for folder in 'C:\my files\张' 'my files\张' '.\my files\张' '\\?\C:\my files\张'; do
    expect 0 'map.items += 77 +# [^#]*张.backend.ini:2' clgems info --backend "$folder"
done
CLGEMS_BACKEND='C:\my files\张' expect 0 'map.items += 77' clgems info
expect 1 'cannot read C:\\none.backend.ini: No such file' clgems info --backend 'C:\none'

# The tuner's files lie beside the cache. A newer key goes to the second, however -o is spelled.
printf 'scan.lines_min = 77\nlaunch.ranks = any\n' >start.ini
tune=(tune --op repeat/kv_heads --shrink 512)
CLGEMS_TUNING=start.ini expect 0 "Wrote $own_pattern.*found by itself" clgems "${tune[@]}" --budget 1
expect 0 "scan.lines_min += 77 +# $own_pattern" clgems info
expect 0 "launch.ranks += any +# ${own_pattern}[^ ]*\\.2\\.ini" clgems info
second=$(echo "$own"/*.2.ini)
first=${second%.2.ini}.ini
sed -i s/77/78/ start.ini
CLGEMS_TUNING=start.ini expect 0 'earlier file is kept' clgems "${tune[@]}" --budget 1 -o "c:/./${first^^}"
expect 0 'scan.lines_min += 78' clgems info
expect 1 '^$' grep -il ranks "$own"/*[^2].[iI][nN][iI]
expect 0 'lines_min = 77' grep -rh lines_min "$own" --include '*.bak'
expect 1 'cannot write .*Is a directory' clgems "${tune[@]}" -o 'my files'

# Each line shows at once, and Ctrl-C ends the search with the file whole.
: >progress
wine64 "$exe" "${tune[@]}" --budget 600 -o 'new\张.ini' >progress &
until grep -q '^Preparing' progress || ! kill -0 $!; do sleep 0.1; done
expect 0 '^$' press_ctrl_c $!
wait $!
expect 0 '^0$' echo $?
expect 0 'Wrote new\\张.ini' cat progress
CLGEMS_TUNING='new\张.ini' expect 0 '= 78 +# new\\张.ini' clgems info

echo "$failures failed"
exit $((failures > 0))
