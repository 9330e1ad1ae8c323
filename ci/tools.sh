# The tools and builds that several stages use.

build_tests() {
    local name=$1 flags=$2
    shift 2
    build "$work/$name" -DCLGEMS_BUILD_TESTS=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        -DCMAKE_C_FLAGS="-Werror $flags" "$@"
}

run_tests() {
    local name=$1
    shift
    ctest --test-dir "$work/$name" --parallel "$jobs" --output-on-failure --no-tests=error "$@"
}

# Formatting and findings differ between versions of LLVM, so version 14 is used where it can be had.
need_llvm() {
    llvm=
    if command -v apt-cache >/dev/null && apt-cache show clang-14 >/dev/null 2>&1; then
        llvm=-14
    fi
    need "${@/%/$llvm}"
}

need_clang() {
    need_llvm clang
    need "libclang-rt$llvm-dev"
}

check_format() {
    need_llvm clang-format
    git ls-files -z '*.c' '*.h' '*.cl' '*.cpp' | xargs -0 "clang-format$llvm" --dry-run --Werror
}

# tidy STEPS: runs clang-tidy, whose analyser follows the paths of a function for that many steps.
# The windows stage does so for the code that needs that system's headers.
tidy() {
    need_llvm clang-tidy
    need_to_build_llama
    build_tests release ""
    git ls-files -z '*.c' ':!tests/install' ':!tests/windows' ':!src/platform/windows.c' |
        xargs -0 -n 1 -P "$jobs" "clang-tidy$llvm" -p "$work/release" --quiet \
            --extra-arg={-fno-caret-diagnostics,-Xclang,-analyzer-config,-Xclang,"max-nodes=$1"}
    "clang-tidy$llvm" --quiet tests/install/*.cpp -- -Iinclude -fno-caret-diagnostics
}

# The PyTorch device, as one unit, since PyTorch's headers take most of the time.
# The analyser looks into included sources only from a file of this name.
tidy_torch_device() {
    local sources=$PWD/python/clgems/torch/csrc unit=$work/UnifiedSource.cpp headers
    need g++
    printf '#include "%s"\n' "$sources"/*/*.cpp >"$unit"
    mapfile -t headers < <("$python" -c 'from torch.utils.cpp_extension import include_paths
print(*include_paths(), sep="\n")')
    "clang-tidy$llvm" --quiet --config-file="$sources/../.clang-tidy" "$unit" -- -std=c++20 -Wall -Wextra \
        -I"$sources" -Iinclude "${headers[@]/#/-isystem}" -fno-caret-diagnostics \
        -Xclang -analyzer-config -Xclang "max-nodes=$1"
}

# An environment of its own, with conda-forge's CPU build of PyTorch if micromamba is at hand, and
# else PyPI's.
need_python() {
    python=$work/python/bin/python
    cmp -s ci/requirements.txt "$work/python/requirements.txt" && return
    echo "Installing PyTorch and the Python tools into $work/python"
    rm -rf "$work/python"
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$work/python" --override-channels -c conda-forge \
            python=3.12 pip "pytorch=$(sed -n 's/^torch==//p' ci/requirements.txt)=cpu*"
    else
        need python3-venv python3-dev
        python3 -m venv "$work/python"
    fi
    "$python" -m pip install --quiet --root-user-action=ignore -r ci/requirements.txt
    cp ci/requirements.txt "$work/python"
}

# Sanitizers of these versions cannot cope with the address randomisation of recent kernels.
without_randomisation() {
    if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}

opencl_functions() {
    cc -E -DCL_TARGET_OPENCL_VERSION=120 /usr/include/CL/cl.h | grep -oP '\bcl[A-Z]\w+(?=\()'
}

public_functions() {
    grep -ohP '^CLG_API .*?\Kclg_\w+(?=\()' include/clgems/*.h
}

# has_every_kernel FOLDER...: each kernel of cl/, or of the folder $kernels_of, stands in some file there.
has_every_kernel() {
    local kernel
    while read -r kernel; do
        grep -rqF "KERNEL void $kernel(" "$@" || fail "$kernel is missing from $*"
    done < <(grep -rhoP '^KERNEL void \K\w+' "${kernels_of:-cl}")
}

pip() {
    PIP_ROOT_USER_ACTION=ignore "$python" -m pip --quiet "$@" --no-deps
}

# Installs the package in the folder `$site`, by way of a wheel, once in a run.
need_package() {
    [[ ! ${site:-} ]] || return 0
    need_python
    site=$work/site
    rm -rf "$site" "$work/wheel"
    pip wheel --wheel-dir "$work/wheel" .
    pip install --target "$site" "$work"/wheel/*.whl
}

# Builds the PyTorch device of that package, or finds it built.
need_torch_device() {
    need g++
    need_package
    export TORCH_EXTENSIONS_DIR=$work/torch
    PYTHONPATH=$site "$python" -m clgems.torch
}

run_pytest() {
    PYTHONPATH=$site "$python" -m pytest --quiet --numprocesses "$jobs" --dist worksteal "$@"
}
