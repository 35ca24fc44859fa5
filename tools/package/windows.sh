#!/bin/sh
# windows.sh ARCHIVE.zip PROGRAM...: packs the Windows game. Cross-built programs hold their
# libraries, whose licences are in $LICENCES; under MSYS2 the DLLs and theirs are gathered here.
. tools/package/common.sh

archive=$(new_archive "$1")
shift
make_stage
folder=$stage/warpmag-$VERSION
copy_assets "$folder"
copy_manual "$folder"
cp "$@" "$folder"
mkdir "$folder/licences"

if [ -n "$LICENCES" ]; then
    cp "$LICENCES"/* "$folder/licences"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
else
    strip "$folder"/*.exe
    for library in $(ldd "$1" | awk -v from="$MINGW_PREFIX/" 'index($3, from) == 1 { print $3 }'); do
        cp "$library" "$folder"
        pacman -Qlq "$(pacman -Qoq "$library")" | grep '/share/licenses/[^/]*/$' |
            while read -r licence; do cp -R "$licence" "$folder/licences"; done
    done
fi
cd "$stage"
zip -qrX "$archive" .
