check_format
need_llvm clang-tidy
need shellcheck
need_python & # mostly waits for the network and the disk
build_tests release ""
git ls-files -z '*.c' ':!tests/install' |
    xargs -0 -n 1 -P "$jobs" "clang-tidy$llvm" -p "$work/release" --quiet --extra-arg=-fno-caret-diagnostics
"clang-tidy$llvm" --quiet tests/install/*.cpp -- -Iinclude -fno-caret-diagnostics
shellcheck --shell=bash --exclude=SC1090,SC1091,SC2034,SC2154 ci/demo ci/test ci/*.sh ci/stages/* tests/*.sh

wait $!
need_python
"$python" -m ruff check .
"$python" -m ruff format --check .
"$python" -m mypy
