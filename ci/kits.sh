# Other vendors' drivers and compilers, and the tools for other systems. Each is a kit: a folder in
# build/ci/kits, and a file in ci/kits whose install_NAME fills that folder, `$kit`. The file's other
# functions use the kit. The recipes are for Debian 12 on x86-64.
kits=$work/kits

# A kit is installed again when its recipe has changed, or when it was interrupted.
need_kit() {
    local kit=$kits/$1 recipe
    source "ci/kits/$1.sh"
    recipe=$(declare -f "install_$1")
    [[ -f $kit/recipe && $(<"$kit/recipe") == "$recipe" ]] && return
    echo "Installing $kit"
    rm -rf "$kit"
    mkdir -p "$kit"
    "install_$1"
    echo "$recipe" >"$kit/recipe"
}

from_conda() {
    micromamba create --yes --quiet --prefix "$kit/conda" --override-channels -c conda-forge "$@"
}

from_pip() {
    need_python
    pip install --prefix "$kit" --ignore-installed --no-warn-script-location "$@"
}

# from_debian SUITE PACKAGE...: unpacks the packages and all that they depend on, whatever the system
# has, from the system's own mirror. The system's list of packages is not touched.
from_debian() {
    local suite=$1 apt=$kit/apt mirror package
    shift
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sort -u)
    [[ $mirror ]] || fail "installing $* takes Debian 12, after apt-get update"
    mkdir -p "$apt"/{lists/partial,archives/partial,no-parts}
    touch "$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror%%$'\n'*} $suite main" >"$apt/sources"
    local private=(-qq -o Dir::Etc::sourcelist="$apt/sources" -o Dir::Etc::sourceparts="$apt/no-parts"
        -o Dir::State::lists="$apt/lists" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt"
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1)
    apt-get "${private[@]}" update
    apt-get "${private[@]}" install --yes --download-only --no-install-recommends "$@" >/dev/null
    for package in "$apt"/archives/*.deb; do
        dpkg --extract "$package" "$kit"
    done
    rm -r "$apt"
}

# Makes the kit's folder `icd` list this driver, and no other.
register() {
    mkdir "$kit/icd"
    echo "$1" >"$kit/icd/driver.icd"
}

# on_driver KIT COMMAND...: runs it on that kit's driver alone, as a user would: with no variable
# that steers PoCL's compiler. A hang is a failure.
on_driver() {
    env -u OCL_ICD_FILENAMES -u POCL_WORK_GROUP_METHOD -u POCL_WORK_GROUP_SPECIALIZATION \
        OCL_ICD_VENDORS="$kits/$1/icd" \
        CLGEMS_DEVICE=cpu CLGEMS_CACHE_DIR="$work/drivers/$1/cache" POCL_CACHE_DIR="$work/drivers/$1/own" \
        XDG_CACHE_HOME="$work/drivers/$1/own" timeout --verbose 1500 "${@:2}"
}
