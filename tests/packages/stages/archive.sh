# shellcheck shell=bash
# The portable archive wins a hole on a desktop without SDL: read-only, in an awkward folder, and through a link.

new_root libgl1 libxext6 libxcursor1 libxi6 libxrandr2 libxss1
[[ -z $(find "$SCRATCH/root/usr" -name 'libSDL*') ]]

folder='/opt/Giochi più belli'
mkdir "$SCRATCH/root$folder"
tar -xf dist/*-linux-*.tar.gz -C "$SCRATCH/root$folder" --strip-components=1
chmod -R a-w "$SCRATCH/root$folder"
as player ln -s "$folder/terraputt" golf
win_in_root ./golf
