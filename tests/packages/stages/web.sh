# shellcheck shell=bash
# The site computes what the desktop game does, and is played in Chromium: by mouse, by touch, by link and offline.

install_node_tools
unzip -q dist/*-web.zip -d "$SCRATCH"
dpkg-deb --extract dist/*.deb "$SCRATCH/deb"
SITE=$(echo "$SCRATCH"/terraputt-*-web)
export SITE TERRAPUTT=$SCRATCH/deb/usr/games/terraputt

scripts/checksums "$TERRAPUTT" >"$SCRATCH/expected"
scripts/checksums node tests/web/command.js "$SITE" | diff "$SCRATCH/expected" -
node --test tests/web/play.test.js
