# shellcheck shell=bash
# Every package is whole, small, of one version, carries its licences and names nothing of this machine.

(cd dist && sha256sum --check SHA256SUMS)
version=$(dpkg-deb --field dist/*.deb Version)
[[ $(find dist -name "terraputt[-_]${version}[-_]*" -size -$((15 << 20))c | wc -l) == 6 ]]

dpkg-deb --raw-extract dist/*.deb "$SCRATCH/deb"
tar -xf dist/*-linux-*.tar.gz -C "$SCRATCH" --one-top-level=linux --strip-components=1
tar -xf dist/*-source.tar.gz -C "$SCRATCH" --one-top-level=source --strip-components=1
unzip -q dist/*-windows-*.zip -d "$SCRATCH"
mv "$SCRATCH"/terraputt-*-windows-* "$SCRATCH/windows"

[[ $("$SCRATCH/deb/usr/games/terraputt" --version) == "terraputt $version" ]]
[[ $("$SCRATCH/linux/terraputt" --version) == "terraputt $version" ]]
for licence in deb/usr/share/doc/terraputt/copyright {linux,windows}/LICENSE.txt; do
    grep -q 'MIT License' "$SCRATCH/$licence"
    grep -q 'Open Font' "$SCRATCH/$licence"
done
ls "$SCRATCH"/{linux,windows}/share/terraputt/licences/{libsdl2{,-mixer},glew,libyaml,libstb,cglm}.txt \
    "$SCRATCH"/{linux,windows}/share/terraputt/licences/{freetype,harfbuzz,fribidi,libunistring}.txt \
    "$SCRATCH"/windows/share/terraputt/licences/mingw-w64.txt "$SCRATCH/source/LICENSE"
diff -r --exclude=licences "$SCRATCH"/{deb/usr,linux}/share/terraputt
diff -r --exclude=licences "$SCRATCH"/{deb/usr,windows}/share/terraputt

# Compressed bytes spell a short host name by chance, so that one must follow a user's.
if grep -rlF -e "$ROOT/" -e "$CACHE" -e "$HOME/." -e "$(id -un)@$HOSTNAME" "$SCRATCH"; then
    fail "those files name this machine"
fi
[[ -z $(find "$SCRATCH" -type l) ]]

lintian --fail-on error dist/*.deb
desktop-file-validate "$SCRATCH"/deb/usr/share/applications/*.desktop
appstreamcli validate --no-net "$SCRATCH"/deb/usr/share/metainfo/*.xml

# Windows: a window with no console, and a console; and no DLL but those of Windows.
objdump -p "$SCRATCH/windows/terraputt.exe" | grep 'Subsystem.*Windows GUI'
objdump -p "$SCRATCH/windows/terraputt.com" | grep 'Subsystem.*Windows CUI'
if objdump -p "$SCRATCH"/windows/*.{exe,com} | grep -E 'DLL Name: (lib|SDL)'; then
    fail "Windows does not have those"
fi
echo "The archive needs $(objdump -T "$SCRATCH/linux/terraputt" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)"
