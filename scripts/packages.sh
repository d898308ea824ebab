# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each needs, and ways to install them and configure the build.

export build_packages=(
    g++ cmake ninja-build pkg-config
    libvulkan-dev mesa-vulkan-drivers libshaderc-dev glslang-dev spirv-tools
    libglfw3-dev libglm-dev libimgui-dev libsdl2-dev libpng-dev libgif-dev libfreetype-dev libfontconfig-dev fonts-inter
    libcli11-dev nlohmann-json3-dev libfmt-dev zlib1g-dev libzstd-dev libzip-dev libhwy-dev libxbyak-dev
    libseccomp-dev
)
export test_packages=(
    libgtest-dev libgmock-dev vulkan-validationlayers golly xvfb xauth xdotool xclip
    libx11-dev libdrm-dev git file dpkg-dev desktop-file-utils nodejs ffmpeg
    x11-xkb-utils openbox fonts-wqy-microhei chromium python3
    groff-base zsh fish shared-mime-info libglib2.0-bin
)
export lint_packages=(clang-format clang-tidy shellcheck node-typescript)
export sanitizer_packages=(clang libclang-rt-dev llvm)

# Whether an environment made from environment.yml is active. Many people have some other one active all the time.
in_conda() {
    [[ -n ${CONDA_PREFIX:-} && -x $CONDA_PREFIX/bin/c++ && -d $CONDA_PREFIX/include/vulkan ]]
}

# conda-forge's Vulkan loader finds the system's drivers, but not the environment's own lavapipe and validation layer.
if in_conda; then
    export XDG_DATA_DIRS=$CONDA_PREFIX/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
fi

install_missing() {
    if in_conda; then
        return
    fi
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get, so nothing is installed. docs/install.md shows what to do instead." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    # Standard input may hold a pattern that is meant for the program.
    "${as_root[@]}" apt-get update </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# fetch_debian_source PACKAGE FOLDER [RELEASE]: unpacks a source package of Debian 13, or of another release, into FOLDER
# unless that exists. It comes from this system's mirror, and apt checks its signature. The system's sources are not changed.
fetch_debian_source() {
    [[ -d $2 ]] && return
    install_missing dpkg-dev debian-archive-keyring
    local release=${3:-trixie} mirror
    local state=${XDG_CACHE_HOME:-$HOME/.cache}/lifebreak/apt-$release
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    rm -rf "$2.download"
    mkdir -p "$state/lists/partial" "$2.download"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:-https://deb.debian.org/debian} $release main" \
        >"$state/sources.list"
    local apt=(apt-get -qq -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=-
        -oDir::State::Lists="$state/lists" -oDir::Cache="$state" -oAPT::Sandbox::User="$(id -un)")
    echo "Fetching the source of $1" >&2
    "${apt[@]}" update --error-on=any </dev/null >&2
    (cd "$2.download" && "${apt[@]}" source --only-source "$1" </dev/null >/dev/null)
    mv "$2.download"/*/ "$2"
    rm -r "$2.download"
}

# provide_quickjs SOURCE: installs QuickJS, or on Debian 12, which has no package of it, fetches its source.
provide_quickjs() {
    if in_conda || ! command -v apt-get >/dev/null; then
        return
    fi
    if grep --quiet --line-regexp 'VERSION_ID="1[3-9]"' /etc/os-release; then
        install_missing libquickjs
    elif grep --quiet --line-regexp ID=debian /etc/os-release; then
        fetch_debian_source quickjs "$1/build/quickjs"
    fi
}

# is_configured FOLDER: whether it is ready to build with the conda environment that is now active, or with none.
is_configured() {
    [[ -f $1/build.ninja ]] || return
    local compiler
    compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$1/CMakeCache.txt")
    if in_conda; then
        [[ $compiler == "$CONDA_PREFIX"/* ]]
    else
        [[ ! -d ${compiler%/bin/*}/conda-meta ]]
    fi
}

# configure SOURCE FOLDER [CMAKE ARGUMENTS]: CMake remembers the compiler and libraries that it found, so it starts
# afresh when the environment has changed or it has never succeeded.
configure() {
    is_configured "$2" || rm -f "$2/CMakeCache.txt" "$2/build.ninja"
    cmake --preset release -S "$1" -B "$2" "${@:3}" >&2
}
