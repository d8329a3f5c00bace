# shellcheck shell=bash
# Under Wine the installer installs, the game wins a hole with sound, and progress outlives a restart, an upgrade and
# the uninstaller.

new_windows
drive=$WINEPREFIX/drive_c
folder="$drive/Giochi più 遊び"
game=("$ROOT/tests/packages/wine-game" "$folder/terraputt.exe")

# NSIS wants the folder last and without quotes, so each of its words is an argument.
without_screen wine dist/*-setup.exe /S '/D=C:\Giochi' più 遊び
[[ -n $(find "$drive/users" -path '*Start Menu*' -name Terraputt.lnk) ]]
wine reg query 'HKCU\Software\Classes\.replay' /ve | grep Terraputt.Replay

cp levels/meadow/01-*.yaml "$drive/buca è 穴.yaml"
wine "$folder/terraputt.com" run 'C:\buca è 穴.yaml' --solution --json --trace 'C:\già 跡.csv' | grep '"won": true'
[[ -s "$drive/già 跡.csv" ]]

play_test "$drive" test_wins_a_hole_with_sound "${game[@]}"
play_test "$drive" test_is_remembered "${game[@]}"

touch "$folder/share/terraputt/levels/dropped.yaml"
without_screen wine dist/*-setup.exe /S
[[ ! -e $folder/share/terraputt/levels/dropped.yaml ]]
play_test "$drive" test_is_remembered "${game[@]}"

without_screen wine "$folder/uninstall.exe" /S
[[ ! -e $folder && -z $(find "$drive/users" -name Terraputt.lnk) ]]
[[ -n $(find "$drive/users" -name 'progress*') ]]
[[ $(wine reg query 'HKCU\Software\Classes\.replay' /s) != *Terraputt* ]]
