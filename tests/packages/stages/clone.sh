# shellcheck shell=bash
# On a bare Debian, a clone of the last commit plays by scripts/play alone, and passes by scripts/test alone.

new_root git sudo
git clone --quiet --bare --no-hardlinks "$ROOT" "$SCRATCH/root/srv/terraputt.git"
as root chown -R player /srv/terraputt.git
as player git clone --quiet file:///srv/terraputt.git

# Without the right to install, it says what to ask an administrator for.
as player terraputt/scripts/play --version </dev/null 2>"$SCRATCH/refusal" && fail "it played with nothing installed"
grep 'apt-get install' "$SCRATCH/refusal"

echo 'player ALL=(root) NOPASSWD: ALL' >"$SCRATCH/root/etc/sudoers.d/player"
as player terraputt/scripts/play --version
win_in_root terraputt/scripts/play

as player terraputt/scripts/test
