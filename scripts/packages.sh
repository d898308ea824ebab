# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each needs, and a way to install the missing ones.

export build_packages=(
    g++ cmake ninja-build pkg-config
    libvulkan-dev mesa-vulkan-drivers libshaderc-dev glslang-dev spirv-tools
    libglfw3-dev libglm-dev libimgui-dev libpng-dev libfreetype-dev fonts-inter
    libcli11-dev nlohmann-json3-dev libfmt-dev zlib1g-dev libzstd-dev libstb-dev libhwy-dev libxbyak-dev
    duktape-dev libseccomp-dev
)
export test_packages=(
    libgtest-dev libgmock-dev vulkan-validationlayers golly xvfb xauth xdotool xclip
    libx11-dev git file dpkg-dev desktop-file-utils nodejs
)
export lint_packages=(clang-format clang-tidy shellcheck)
export sanitizer_packages=(clang libclang-rt-dev llvm)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. If the build fails, install its equivalents of: $*" >&2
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
