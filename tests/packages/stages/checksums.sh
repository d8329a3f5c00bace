# shellcheck shell=bash
# Every solution and replay gives the same checksums from GCC and Clang, on Windows, and on ARM64.

# variant NAME [CMAKE OPTIONS...]
variant() {
    configure "$SCRATCH/$1" -DTERRAPUTT_TESTS=OFF -DTERRAPUTT_HOST_TOOLS="$ROOT/build/package/native" "${@:2}"
    cmake --build "$SCRATCH/$1" --parallel "$(nproc)" --target terraputt
}

# Unpacks Debian's ARM64 libraries into a folder.
unpack_arm64() {
    local apt=(private_apt "$1/apt" deb -o APT::Architecture=arm64 -o APT::Architectures::=arm64) deb
    "${apt[@]}" update
    # shellcheck disable=SC2046 # a list of names
    "${apt[@]}" install --yes --download-only --no-install-recommends $(packages_for play | grep '^lib.*-dev$')
    for deb in "$1"/apt/archives/*.deb; do
        dpkg-deb --extract "$deb" "$1"
    done
}

dpkg-deb --extract dist/*.deb "$SCRATCH/deb"
scripts/checksums "$SCRATCH/deb/usr/games/terraputt" | tee "$SCRATCH/expected"
grep -q '"won": true' "$SCRATCH/expected"

tar -xf dist/*-linux-*.tar.gz -C "$SCRATCH"
scripts/checksums "$SCRATCH"/terraputt-*-linux-*/terraputt | diff "$SCRATCH/expected" -
# The oldest x86-64, which has no AVX.
scripts/checksums qemu-x86_64 -cpu Opteron_G1 "$SCRATCH"/terraputt-*-linux-*/terraputt | diff "$SCRATCH/expected" -

variant clang -DCMAKE_C_COMPILER=clang
scripts/checksums "$SCRATCH/clang/terraputt" | diff "$SCRATCH/expected" -

unzip -q dist/*-windows-*.zip -d "$SCRATCH"
new_windows
wineserver --persistent
scripts/checksums wine "$SCRATCH"/terraputt-*-windows-*/terraputt.com | diff "$SCRATCH/expected" -

libraries=$SCRATCH/arm64-libraries
unpack_arm64 "$libraries"
export PKG_CONFIG_SYSROOT_DIR=$libraries
export PKG_CONFIG_LIBDIR=$libraries/usr/lib/aarch64-linux-gnu/pkgconfig:$libraries/usr/share/pkgconfig
variant arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
    -DCMAKE_SYSROOT="$libraries" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
scripts/checksums qemu-aarch64 -L "$libraries" "$SCRATCH/arm64/terraputt" | diff "$SCRATCH/expected" -
