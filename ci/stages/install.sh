# The library as other projects take it: installed, as a subdirectory, shared, and vendor-tuned.
need g++ binutils
outside=$(mktemp -d)
prefix=$outside/prefix
build_tests release ""
cmake --install "$work/release" --prefix "$prefix" >/dev/null
cp -r tests/install "$outside/project"
# shellcheck disable=SC2016
sed -n '/^```c$/,/^```$/{/^```/!p}' README.md >"$outside/project/readme.c"

# prints PATTERN COMMAND...: the command exits with `status`, by default 0, and its output matches.
prints() {
    local pattern=$1 output found=0
    shift
    output=$("$@" 2>&1) || found=$?
    [[ $found == "${status:-0}" && $output =~ $pattern ]] || fail "$* exited with $found: $output"
}

consume() {
    local folder=$outside/$1
    shift
    build "$folder" -S "$outside/project" "$@"
    prints '^30 10 30 20$' "$folder/readme"
    prints '^clgems [0-9]' "$folder/from_cpp"
}

consume package -DCMAKE_PREFIX_PATH="$prefix"
read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name clgems.pc)") pkg-config --static --cflags --libs clgems)
cc -std=c11 -Wall -Wextra -Werror -o "$outside/readme" "$outside/project/readme.c" "${flags[@]}"
prints '^30 10 30 20$' "$outside/readme"
public=$(public_functions | sort)
diff <(nm --extern-only --defined-only "$work/release/libclgems.a" |
    awk 'NF == 3 && $3 !~ /^clgi_/ {print $3}' | sort) <(echo "$public") ||
    fail "a symbol of the archive is neither public nor starts with clgi_"
echo "find_package and pkg-config work"

consume shared -DCLGEMS_SOURCE="$PWD" -DBUILD_SHARED_LIBS=ON -DCLGEMS_BUILD_TOOLS=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
diff <(nm --dynamic --defined-only "$outside/shared/clgems/libclgems.so" | awk '{print $3}' | sort) <(echo "$public") ||
    fail "the shared library does not export just the public API"
# The command still builds and runs, though on its own copy of the library.
prints ' 0 failed' "$outside/shared/clgems/clgems" selftest --quick --op gather
echo "add_subdirectory and the shared library work"

mkdir "$outside/acme"
printf '[match]\ntype = cpu\n[launch]\nwalk = contiguous\ngroup_size = 1\n' >"$outside/acme/backend.ini"
echo 'map.items = 77' >"$outside/tuning.ini"
build "$outside/tuned" --preset nvidia -DCMAKE_BUILD_TYPE=Debug -DCLGEMS_BACKEND_DIRS="$outside/acme" \
    -DCLGEMS_TUNING="$outside/tuning.ini"
rm -r "$outside/acme" "$outside/tuning.ini"
prints 'backend acme.*map.items += 77 +# built-in tuning' "$outside/tuned/clgems" info --device cpu
status=1 prints 'one of: acme nvidia generic$' "$outside/tuned/clgems" info --backend amd
prints ' 0 failed' "$outside/tuned/clgems" selftest --quick --op gather --backend nvidia
echo "a vendor-tuned build works"
rm -r "$outside"
