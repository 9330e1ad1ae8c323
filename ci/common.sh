# What the scripts here share. Sourced; it moves to the repository's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
jobs=$(getconf _NPROCESSORS_ONLN)
work=$PWD/build/ci

fail() {
    echo "error: $*" >&2
    exit 1
}

# need PACKAGE...: installs the Debian packages that are missing; elsewhere, names them.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*"
        return
    fi
    local missing=() package as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "that takes root or sudo; install them, and try again"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_to_build() {
    need gcc libc6-dev cmake ninja-build ocl-icd-opencl-dev clinfo pocl-opencl-icd "$@"
}

# build FOLDER [CMAKE_ARGUMENT...]: configures and builds, and prints only what went wrong.
# `targets` may name what to build.
build() {
    local folder=$1 output
    shift
    output=$(cmake -S . -B "$folder" -G Ninja "$@" 2>&1 &&
        cmake --build "$folder" ${targets:+--target $targets} 2>&1) || fail "$output"
}
