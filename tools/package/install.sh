#!/bin/sh
# install.sh DESTDIR PREFIX PROGRAM   installs the game
# install.sh DESTDIR PREFIX --undo    removes it; players' own folders are never touched
. tools/package/common.sh

# Some shells leave the ~ in `make install PREFIX=~/.local` as it is.
case $2 in
\~ | \~/*) prefix=$1$HOME${2#?} ;;
*) prefix=$1$2 ;;
esac
program=$3
share=$prefix/share
desktop_entry=$share/applications/$APP_ID.desktop
metainfo=$share/metainfo/$APP_ID.metainfo.xml
icon=$share/icons/hicolor/512x512/apps/$APP_ID.png
man_page=$share/man/man6/warpmag.6

# put FILE: writes standard input to it.
put() {
    mkdir -p "${1%/*}"
    cat >"$1"
}

# An install starts with this too: a stage left by an older version would be loaded.
rm -f "$prefix/bin/warpmag" "$prefix/bin/warpmag.exe" "$desktop_entry" "$metainfo" "$icon" "$man_page"
rm -rf "$share/warpmag" "$share/doc/warpmag"
[ "$program" != --undo ] || exit 0

mkdir -p "$prefix/bin"
install -m 755 "$program" "$prefix/bin"
copy_assets "$share/warpmag"
copy_manual "$share/doc/warpmag"
ln -s ../../warpmag/assets "$share/doc/warpmag/assets" # The manual links to them.
put "$icon" <assets/images/icon.png
fill tools/package/linux/warpmag.desktop | put "$desktop_entry"
fill tools/package/linux/metainfo.xml | put "$metainfo"

# The commands and options are the program's own help, so that the two cannot differ.
help=$("$program" --help)
fill tools/package/linux/warpmag.6 | while IFS= read -r line; do
    case $line in
    @HELP@) printf '%s\n' "$help" | sed -e 's/-/\\-/g' -e 's/^$/.sp/' ;;
    *) printf '%s\n' "$line" ;;
    esac
done | put "$man_page"
