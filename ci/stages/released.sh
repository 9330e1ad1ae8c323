# The first release's examples and Python tests, unchanged, on today's library.
release=54f1ef5
need_package
build_tests release ""
outside=$(mktemp -d)
git archive "$release" | tar -x -C "$outside"

# With today's headers, and with its own, as in a program that is only linked again.
for headers in include "$outside/include"; do
    for example in "$outside"/examples/*.c; do
        cc -std=c11 -I"$headers" -o "$outside/example" "$example" "$work/release/libclgems.a" \
            -lOpenCL -lpthread -lm
        "$outside/example" LICENSE >/dev/null
    done
done
for example in "$outside"/examples/*.py; do
    PYTHONPATH=$site "$python" "$example" >/dev/null
done
(cd "$outside" && run_pytest)
rm -r "$outside"
