# shellcheck shell=bash
# Sourced by the Windows scripts: builds the dependencies for Windows from Debian's source packages, once, into a cache.
# LIFEBREAK_WINDOWS_CACHE names another folder for it.

windows_cache=${LIFEBREAK_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lifebreak/windows}
windows_prefix=$windows_cache/prefix
windows_recipes=$(cd "$(dirname "${BASH_SOURCE[0]}")/../third_party/windows" && pwd)

# cross_configure SOURCE [CMAKE ARGUMENTS]: prepares to build a project in the current folder.
cross_configure() {
    cmake -G Ninja -S "$1" -B . --toolchain "$windows_recipes/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_STAGING_PREFIX="$windows_prefix" -DCMAKE_INSTALL_PREFIX="$windows_prefix" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
}

# cross_cmake SOURCE [CMAKE ARGUMENTS]: also builds and installs it.
cross_cmake() {
    cross_configure "$@"
    cmake --build . --target install --parallel "$(nproc)"
}

# cross_files SOURCE NAME SOURCES HEADERS: builds a library that has no CMake files. The lists are patterns.
cross_files() {
    cross_cmake "$windows_recipes/plain_library" -Dfolder="$1" -Dname="$2" -Dsources="$3" -Dheaders="$4"
}

# Each recipe is named after its source package, and is given the folder of that.

recipe_spirv-headers() { cross_cmake "$1" -DSPIRV_HEADERS_ENABLE_TESTS=OFF; }

# shaderc links the optimiser, but Lifebreak never runs it, so it is built the quick way.
recipe_spirv-tools() {
    cross_configure "$1" -DSPIRV-Headers_SOURCE_DIR="$windows_cache/sources/spirv-headers" -DSPIRV_WERROR=OFF \
        -DSPIRV_SKIP_EXECUTABLES=ON -DSPIRV_SKIP_TESTS=ON -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DCMAKE_PROJECT_spirv-tools_INCLUDE="$windows_recipes/spirv_tools.cmake"
    cmake --build . --target SPIRV-Tools-opt SPIRV-Tools-static spirv-tools-pkg-config --parallel "$(nproc)"
    install -D --target-directory "$windows_prefix/lib" source/libSPIRV-Tools.a source/opt/libSPIRV-Tools-opt.a
    install -D --target-directory "$windows_prefix/lib/pkgconfig" SPIRV-Tools.pc
    cp -r "$1/include/spirv-tools" "$windows_prefix/include"
}

recipe_glslang() {
    cross_cmake "$1" -DALLOW_EXTERNAL_SPIRV_TOOLS=ON -DENABLE_GLSLANG_BINARIES=OFF -DENABLE_SPVREMAPPER=OFF -DGLSLANG_TESTS=OFF \
        -DBUILD_EXTERNAL=OFF -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$windows_prefix/include" -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
}

# Debian's build of it makes a shared library and glslc too, and expects Linux's glslang.
recipe_shaderc() {
    cross_cmake "$windows_recipes/plain_library" -Dfolder="$1" -Dname=shaderc_combined -Dheader_folder=shaderc \
        -Dsources='libshaderc/src/shaderc.cc;libshaderc_util/src/*.cc' -Dheaders='libshaderc/include/shaderc/*' \
        -Dincludes="$1/libshaderc/include;$1/libshaderc_util/include;$windows_prefix/include;$windows_prefix/include/glslang" \
        -Ddefinitions=ENABLE_HLSL
}

recipe_highway() { cross_cmake "$1" -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF; }
recipe_fmtlib() { cross_cmake "$1" -DFMT_{DOC,TEST}=OFF; }

recipe_libzstd() {
    cross_cmake "$1/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS,DICTBUILDER}=OFF -DZSTD_LEGACY_SUPPORT=OFF \
        -DZSTD_MULTITHREAD_SUPPORT=OFF -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG'
}

recipe_libzip() {
    cross_cmake "$1" -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
}

recipe_libpng1.6() { cross_cmake "$1" -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF; }
recipe_giflib() { cross_files "$1" gif '?gif_lib.c;gif_*.c;gifalloc.c;quantize.c;openbsd-reallocarray.c' gif_lib.h; }
recipe_freetype() { cross_cmake "$1" -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON; }
recipe_glfw3() { cross_cmake "$1" -DGLFW_BUILD_{DOCS,EXAMPLES,TESTS}=OFF; }
recipe_imgui() { cross_files "$1" imgui 'imgui*.cpp' 'im*.h'; }

recipe_libsdl2() {
    cross_cmake "$1" -DSDL_{SHARED,TEST,VIDEO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,LOCALE,FILESYSTEM,MISC}=OFF \
        -DSDL_{OPENGL,OPENGLES,VULKAN}=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_LIBC=ON -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG'
}

recipe_googletest() { cross_cmake "$1" -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'; }

# In the order of building. They are Debian 13's, unless another release follows the name.
export windows_libraries=(spirv-headers spirv-tools glslang shaderc highway fmtlib libzstd libzip libpng1.6/bookworm
    giflib/bookworm freetype glfw3 imgui libsdl2 googletest)

export windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev python3 zip)

# These libraries are only headers, which are the same for every system.
export header_packages=(libcli11-dev libglm-dev libvulkan-dev libxbyak-dev nlohmann-json3-dev)

# link_headers FOLDER PACKAGE...: makes those packages' headers, and none of Linux's own, appear in the folder.
link_headers() {
    mkdir -p "$1"
    dpkg-query --listfiles "${@:2}" | grep --extended-regexp '^/usr/include/[^/]+$' | grep --invert-match linux-gnu |
        xargs ln --symbolic --force --target-directory "$1"
}

# configure_for_windows FOLDER PREFIX [CMAKE ARGUMENTS]: configures Lifebreak, with the libraries in PREFIX.
configure_for_windows() {
    # Lifebreak's own build compiles this one.
    fetch_debian_source quickjs "$windows_cache/sources/quickjs"
    cmake --preset release -B "$1" --toolchain "$windows_recipes/mingw.cmake" -DCMAKE_STAGING_PREFIX="$2" \
        -DLIFEBREAK_FONT_FOLDER=/usr/share/fonts/opentype/inter -DQUICKJS_SOURCE_FOLDER="$windows_cache/sources/quickjs" \
        -DLIFEBREAK_SCRIPT_BOTS=ON -DLIFEBREAK_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "${@:3}" >&2
}

# build_for_windows LIBRARY...: builds each one that the cache lacks, or whose recipe has changed.
build_for_windows() {
    local library
    mkdir -p "$windows_cache"/{sources,built}
    for library in "$@"; do
        local name=${library%/*} release=trixie
        [[ $library != */* ]] || release=${library#*/}
        local source=$windows_cache/sources/$name stamp=$windows_cache/built/$name work=$windows_cache/work/$name
        fetch_debian_source "$name" "$source" "$release"
        local recipe
        recipe=$(declare -f "recipe_$name" && sed -n 1p "$source/debian/changelog" && x86_64-w64-mingw32-g++-posix --version)
        [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || continue

        echo "Building $name for Windows; the log is $work.log" >&2
        mkdir -p "$work"
        (cd "$work" && "recipe_$name" "$source") >"$work.log" 2>&1
        echo "$recipe" >"$stamp"
        rm -r "$work" "$work.log"
    done
}
