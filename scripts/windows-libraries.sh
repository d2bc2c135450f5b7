# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, for scripts/windows.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

recipes=$root/cmake/windows

# describe NAME VERSION FLAG...: tells pkg-config how to link a library.
describe() {
    printf 'Name: %s\nDescription:\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' "$1" "$2" \
        "$WINDOWS_PREFIX/include" "$WINDOWS_PREFIX/lib" "${*:3}" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

# fetch PACKAGE: unpacks the source package here, and keeps its licence and its version.
fetch() {
    debian_source "$1" "$1"
    {
        echo "Built from Debian's source package $1 $(dpkg-parsechangelog -l "$1/debian/changelog" -S Version)."
        echo
        cat "$1/debian/copyright"
    } >"$WINDOWS_PREFIX/licences/$1.txt"
}

# cmake_library FOLDER [OPTION...]
cmake_library() {
    cmake -S "$1" -B build -G Ninja --toolchain "$recipes/toolchain.cmake" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DCMAKE_INSTALL_PREFIX="$WINDOWS_PREFIX" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    cmake --build build --target install --parallel "$(nproc)"
}

# These libraries are only headers, or Debian has already built them for Windows.
build_ready_made() {
    cp -rL /usr/include/{cglm,stb,utf8.h,utf8} /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h \
        "$WINDOWS_PREFIX/include"
    cp /usr/x86_64-w64-mingw32/lib/libz.a "$WINDOWS_PREFIX/lib"
    describe cglm 0
    describe zlib 1 -lz
}

build_cjson() {
    fetch cjson
    cmake_library cjson -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF -DCMAKE_C_FLAGS=-DCJSON_HIDE_SYMBOLS
    describe libcjson 1 -lcjson
    sed -i '/^Cflags/s|$|/cjson -DCJSON_HIDE_SYMBOLS|' "$PKG_CONFIG_LIBDIR/libcjson.pc"
}

build_expat() {
    fetch expat
    # Debian 12's security patches compare this macro with 1.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat/expat_config.h.cmake
    cmake_library expat/expat -DEXPAT_{SHARED_LIBS,BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}}=OFF
}

build_zstd() {
    fetch libzstd
    cmake_library libzstd/build/cmake -DZSTD_{BUILD_{PROGRAMS,SHARED},LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
}

build_glfw() {
    fetch glfw3
    cmake_library glfw3 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
}

build_pcre2() {
    fetch pcre2
    cmake_library pcre2 -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

# The program uses only GLib's core, so GObject, GIO and the libraries that they need are cut out.
build_glib() {
    fetch glib2.0
    cp "$recipes/libintl.h" "$WINDOWS_PREFIX/include"
    sed -i -E "/^subdir\('(gobject|gthread|gmodule|gio|fuzzing|tools|docs.*)'\)|gvdb|^libffi_dep/d
        s/subproject\('proxy-libintl'\).*/declare_dependency()/" glib2.0/meson.build
    meson setup build glib2.0 --cross-file "$recipes/meson.ini" --prefix "$WINDOWS_PREFIX" --libdir lib \
        --default-library static --wrap-mode nodownload -Ddebug=false -Doptimization=2 -Dtests=false \
        -Dnls=disabled -Dc_args="-I$WINDOWS_PREFIX/include -DNVALGRIND"
    ninja -C build -j "$(nproc)" install
}

build_assimp() {
    fetch assimp
    fetch draco
    cmake_library "$recipes/assimp" -DASSIMP="$PWD/assimp" -DDRACO="$PWD/draco" -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
    describe assimp 5 -lassimp -ldraco -lstdc++
}

# Points CMake and pkg-config at the cache. A new release of Debian or of the compiler gets its own.
use_libraries() {
    WINDOWS_PREFIX=$cache/windows-$(tr / - </etc/debian_version)-$(x86_64-w64-mingw32-gcc-posix -dumpversion)
    export WINDOWS_PREFIX PKG_CONFIG_LIBDIR=$WINDOWS_PREFIX/lib/pkgconfig PKG_CONFIG_PATH=
}

# Builds each library that is not in the cache, or whose recipe has changed.
build_libraries() {
    local name stamp work
    use_libraries
    mkdir -p "$WINDOWS_PREFIX"/{include,licences,stamps} "$PKG_CONFIG_LIBDIR"
    for name in ready_made cjson expat zstd glfw pcre2 glib assimp; do
        stamp=$WINDOWS_PREFIX/stamps/$name-$({
            declare -f "build_$name"
            [[ ! -d $recipes/$name ]] || cat "$recipes/$name"/*
        } | md5sum | cut -c 1-12)
        [[ ! -e $stamp ]] || continue
        echo "Building $name for Windows" >&2
        work=$WINDOWS_PREFIX/work/$name
        rm -rf "$work" "$WINDOWS_PREFIX/stamps/$name"-*
        mkdir -p "$work"
        # The recipe runs in the background, because bash would ignore its errors before an ||.
        (cd "$work" && "build_$name") >"$work/log" 2>&1 &
        wait $! || {
            tail -n 60 "$work/log" >&2
            exit 3
        }
        rm -rf "$work"
        touch "$stamp"
    done
}
