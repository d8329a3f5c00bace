# shellcheck shell=bash
# What the stages of scripts/verify-packages share. Each stage has an empty folder of its own, $SCRATCH.

VERIFY=$CACHE/verify
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8

# Makes $SCRATCH/root: a minimal Debian with these packages added, and an ordinary user, `player`.
new_root() {
    if [[ ! -d $VERIFY/minimal ]]; then
        local mirror release
        read -r mirror release < <(debian_archive)
        rm -rf "$VERIFY/unfinished"
        debootstrap --variant=minbase "$release" "$VERIFY/unfinished" "$mirror"
        mv "$VERIFY/unfinished" "$VERIFY/minimal"
    fi
    cp -a "$VERIFY/minimal" "$SCRATCH/root"
    cp /etc/resolv.conf /etc/hosts "$SCRATCH/root/etc"
    as root useradd --create-home player
    as root apt-get -qq update
    root_install "$@"
}

# as USER COMMAND...: runs it in the stage's root.
as() {
    "$ROOT/tests/packages/enter" "$SCRATCH/root" "$@"
}

root_install() {
    as root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "$@"
}

# play_test FOLDER TEST COMMAND...: runs one test of play.py, in which the command starts the game in that folder.
play_test() {
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "${@:3}")" >"$SCRATCH/game"
    chmod +x "$SCRATCH/game"
    env --chdir="$1" TERRAPUTT="$SCRATCH/game" PYTHONPATH="$ROOT/tests/window" \
        /usr/bin/python3 -B "$ROOT/tests/packages/play.py" "Player.$2"
}

# Wins a hole as `player`, with the game that this command starts inside the stage's root.
win_in_root() {
    play_test "$SCRATCH/root/home/player" test_wins_a_hole "$ROOT/tests/packages/enter" "$SCRATCH/root" player "$@"
}

# Makes the stage's own Windows, which is shut down when the stage ends.
new_windows() {
    export WINEPREFIX=$SCRATCH/wine
    trap 'wineserver --kill || true' EXIT
    without_screen wine wineboot --init
}

# Runs a Windows command on a display that nobody sees, and waits for all that it starts.
without_screen() {
    xvfb-run --auto-servernum bash -c '"$@" && wineserver --wait' - "$@"
}
