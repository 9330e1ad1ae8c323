# Wine, whose opencl.dll passes calls on to the system's ICD loader.
install_wine() {
    from_debian bookworm wine64
    # What installing the packages would do as well. Wine takes a DLL as its own by that mark.
    local zlib=$kit/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
    cp "$kit/usr/x86_64-w64-mingw32/lib/zlib1.dll" "$zlib"
    printf 'Wine builtin DLL\0' | dd of="$zlib" bs=1 seek=64 conv=notrunc status=none
    ln -sf wineserver64 "$kit/usr/lib/wine/wineserver"
    # All that console programs need. The kit's other libraries must not get in the driver's way.
    mkdir "$kit/needed"
    cp "$kit/usr/lib/x86_64-linux-gnu/libunwind.so.8" "$kit/lib/x86_64-linux-gnu/liblzma.so.5" "$kit/needed"
}

# start_wine FOLDER USER: puts wine64 on the PATH, with all of its files in that folder. Call it in a
# subshell, at whose end the server is stopped.
start_wine() {
    mkdir -p "$1"/{home,temporary}
    export WINEPREFIX=$1/prefix HOME=$1/home TMPDIR=$1/temporary USER=$2 LC_ALL=C.UTF-8 \
        PATH=$kits/wine/usr/lib/wine:$PATH LD_LIBRARY_PATH=$kits/wine/needed \
        WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset DISPLAY "${!XDG_@}"
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill && wineserver --wait' EXIT
    # Otherwise each program would start the server and the services anew, and wait for their end.
    wineserver --persistent
    wine64 wineboot >"$1/boot.log" 2>&1 || fail "Wine does not start: $(<"$1/boot.log")"
}
