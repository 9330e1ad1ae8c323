# The library, the command and the examples, built with MinGW and run under Wine.
need_kit mingw
need_kit wine
need_llvm clang clang-tidy
windows=$work/windows
opencl=$kits/mingw/opencl
strict=(-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror)

# OpenCL's headers bring in all of x86intrin.h, which nothing uses and which is most of a compile.
# The stack is as small as MSVC would make it.
flags=(-DCMAKE_C_FLAGS="-Werror -D_X86INTRIN_H_INCLUDED"
    -DCMAKE_EXE_LINKER_FLAGS_RELEASE="-Wl,--stack,$((1 << 20))")
build_for_windows "$windows/static" "${flags[@]}"
build_for_windows "$windows/shared" "${flags[@]}" -DBUILD_SHARED_LIBS=ON
rm -rf "$windows"/{installed,wine}
for kind in static shared; do
    cmake --install "$windows/$kind" --prefix "$windows/installed/$kind" >/dev/null
done
diff <(mingw objdump -p "$windows/shared/libclgems.dll" | sed -n '/^\[Ordinal.Name Pointer\]/,/^$/s/^\t\[.*\] //p') \
    <(public_functions | LC_ALL=C sort) || fail "the DLL does not export just the public API"

read -ra flags < <(PKG_CONFIG_PATH=$windows/installed/static/lib/pkgconfig pkg-config --static --cflags --libs clgems)
mingw gcc "${strict[@]}" -o "$windows/threads.exe" tests/windows/threads.c "${flags[@]}" \
    -I"$opencl/include" -L"$opencl/lib"
mingw gcc "${strict[@]}" -o "$windows/platform.exe" tests/windows/platform.c src/platform/paths.c -Isrc

# What lint cannot see: the code for Windows, and the forms that MSVC gets.
printf '%s\0' src/platform/windows.c tests/windows/*.c |
    xargs -0 -P "$jobs" -I {} "clang-tidy$llvm" --quiet {} -- -std=c11 -fno-caret-diagnostics \
        --target=x86_64-w64-mingw32 --sysroot="$kits/mingw/usr" -Iinclude -Isrc -isystem "$opencl/include"
"clang$llvm" --target=x86_64-pc-windows-msvc -U__clang__ -ffreestanding -fsyntax-only "${strict[@]}" \
    -Isrc -include base/integers.h -x c - <<<'CLGI_THREAD_LOCAL int x; void f(char *, ...) CLGI_PRINTF(1);'

(
    start_wine "$windows/wine" 'Zoë 张'
    timeout --verbose 1500 tests/windows/command.sh "$windows/installed/static/bin/clgems.exe"
    unset CLGEMS_CACHE_DIR
    run() { timeout --verbose 300 wine64 "$@"; }
    run "$windows/platform.exe"
    run "$windows/threads.exe"
    run "$windows/static/examples/own_queue.exe"
    WINEPATH=$windows/installed/shared/bin run "$windows/shared/examples/speech_step.exe" LICENSE | tail -n 1
    # The example above loads the DLL. The command has its own copy of the library.
    run "$windows/installed/shared/bin/clgems.exe" selftest --quick --op gather | tail -n 1
)
rm -r "$windows/wine"
