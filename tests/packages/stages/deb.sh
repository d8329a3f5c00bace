# shellcheck shell=bash
# The .deb brings all that it needs to a bare Debian, wins a hole for an ordinary user, and is removed cleanly.

new_root shared-mime-info libglib2.0-bin
cp dist/*.deb "$SCRATCH/root/tmp/game.deb"
root_install /tmp/game.deb
win_in_root terraputt
as player terraputt shot "/usr/share/terraputt/$(find levels -name '*.yaml' -print -quit)" --out shot.png
cp tests/samples/1/course.replay "$SCRATCH/root/tmp"
as player gio info -a standard::content-type /tmp/course.replay | grep application/x-terraputt-replay

as root apt-get -qq purge --yes terraputt
[[ -z $(find "$SCRATCH"/root/{usr,etc,var,opt} -iname '*terraputt*') ]]
[[ -n $(find "$SCRATCH/root/home/player" -ipath '*terraputt*' -type f) ]]
