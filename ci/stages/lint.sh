check_format
need_llvm clang
need shellcheck
need_python & # mostly waits for the network and the disk
tidy 40000
shellcheck --shell=bash --exclude=SC1090,SC1091,SC2034,SC2154 \
    ci/demo ci/generate ci/test ci/*.sh ci/kits/* ci/stages/* tests/*.sh tests/*/*.sh

# The kernels, with warnings on.
rm -rf "$work/kernels"
CLGEMS_DUMP_DIR=$work/kernels "$work/release/tests/write_programs"
has_every_kernel "$work/kernels"
sed -i 's/ -w / /' "$work"/kernels/*.options
! grep -qw -e -w "$work"/kernels/*.options || fail "the kernels' warnings are still off"
# Only NVIDIA's own driver gets this hook, so one kernel's programs are checked a second time with it.
for options in "$work"/kernels/map_rows-*.options; do
    cp "${options%.options}"{,-unions}.cl
    sed 's/^/-DUNIONS_ARE_FREE=1 /' "$options" >"${options%.options}-unions.options"
done
find "$work/kernels" -name '*.cl' | sed 's/\.cl$//' |
    xargs -d '\n' -P "$jobs" -I {} "clang$llvm" -fsyntax-only -Werror -Wall -Wundef -Wshadow @{}.options {}.cl

# NVIDIA's own kernels, which no driver here can run. Without cl_khr_fp16, clang lacks vload_half.
CLGEMS_DUMP_DIR=$work/kernels/nvidia "$work/release/tests/test_plans" --vendor nvidia >/dev/null
CLGEMS_DUMP_DIR=$work/kernels/nvidia "$work/release/tests/write_programs" nvidia
kernels_of=backends has_every_kernel "$work/kernels/nvidia"
sed -i 's/ -w / /' "$work"/kernels/nvidia/*.options
grep -l '^#line 1 "nvidia/' "$work"/kernels/nvidia/*.cl | sed 's/\.cl$//' |
    xargs -d '\n' -P "$jobs" -I {} "clang$llvm" -target nvptx64-nvidia-nvcl -Xclang -cl-ext=+cl_khr_fp16 \
        -fsyntax-only -Werror -Wall -Wundef -Wshadow @{}.options {}.cl

wait $!
need_python
tidy_torch_device 4000
ci/generate --check
"$python" tools/layers.py
"$python" -m ruff check .
"$python" -m ruff format --check .
"$python" -m mypy
