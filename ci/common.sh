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

# What examples/llama needs beyond need_to_build.
need_to_build_llama() {
    need pkg-config libjansson-dev libpcre2-dev libutf8proc-dev
}

# Downloads SmolLM2-135M-Instruct, 270 MB, into the folder `$model`. A file gets its name only once
# its checksum is right, and a download that was cut short goes on where it stopped.
need_model() {
    local name=SmolLM2-135M-Instruct revision=12fd25f77366fa6b3b4b768ec3050bf629380bac sum file part
    local url=${HF_ENDPOINT:-https://huggingface.co}/HuggingFaceTB/$name/resolve/$revision
    model=$PWD/build/models/$name
    mkdir -p "$model"
    command -v curl >/dev/null || need curl ca-certificates
    while read -r sum file; do
        [[ ! -f $model/$file ]] || continue
        part=$model/$file.part
        echo "Downloading $file of HuggingFaceTB/$name" >&2
        has_checksum "$part" "$sum" ||
            curl --fail --location --progress-bar --retry 3 --continue-at - --output "$part" "$url/$file" ||
            fail "cannot download $url/$file. Run this again to go on, or first delete $part to start afresh"
        if ! has_checksum "$part" "$sum"; then
            rm "$part"
            fail "$file arrived damaged. Run this again to download it afresh"
        fi
        mv "$part" "$model/$file"
    done <<-END
		8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a config.json
		87b916edaaab66b3899b9d0dd0752727dff6666686da0504d89ae0a6e055a013 generation_config.json
		9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c tokenizer.json
		4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df tokenizer_config.json
		5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c model.safetensors
	END
}

# has_checksum FILE SHA256
has_checksum() {
    [[ -f $1 && $(cmake -E sha256sum "$1") == "$2"* ]]
}
