# The host code under AddressSanitizer and UndefinedBehaviorSanitizer, with its line coverage, and
# the threads under ThreadSanitizer.
need gcovr
need_clang
export LSAN_OPTIONS=suppressions=$PWD/ci/driver-leaks.txt:print_suppressions=0

build_tests sanitized "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all --coverage" \
    -DCMAKE_BUILD_TYPE=Debug
find "$work/sanitized" -name '*.gcda' -delete
without_randomisation ctest --test-dir "$work/sanitized" --parallel "$jobs" --output-on-failure --label-regex host
# The generated switches define each function twice, for floats and integers, which gcovr refuses.
gcovr --filter src/ --filter tools/ --exclude tools/harness/formula_switches.h \
    --gcov-ignore-parse-errors --fail-under-line 90 --print-summary --output "$work/coverage.txt" "$work/sanitized"

targets=test_threads build_tests threads "-O1 -fsanitize=thread" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_COMPILER="clang$llvm"
TSAN_OPTIONS=ignore_noninstrumented_modules=1 without_randomisation "$work/threads/tests/test_threads"
