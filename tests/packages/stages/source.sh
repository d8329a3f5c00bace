# shellcheck shell=bash
# The source archive builds with plain CMake and installs with any prefix and DESTDIR; the copy needs neither folder.

tar -xf dist/*-source.tar.gz -C "$SCRATCH" --one-top-level='the source' --strip-components=1
cmake -S "$SCRATCH/the source" -B "$SCRATCH/the build" -DTERRAPUTT_TESTS=OFF -DCMAKE_INSTALL_PREFIX='/opt/più giochi'
cmake --build "$SCRATCH/the build" --parallel "$(nproc)"
DESTDIR=$SCRATCH/staged cmake --install "$SCRATCH/the build"
rm -rf "$SCRATCH/the source" "$SCRATCH/the build"
play_test "$SCRATCH" test_wins_a_hole "$SCRATCH/staged/opt/più giochi/bin/terraputt"
