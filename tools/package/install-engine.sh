#!/bin/sh
# install-engine.sh DESTDIR PREFIX OBJECT...   installs the engine as a static library
# install-engine.sh DESTDIR PREFIX --undo      removes it
# CC is the compiler, and LIBS is what the objects must be linked with.
. tools/package/common.sh

# A .pc file needs the prefix in full. Some shells leave the ~ in PREFIX=~/.local as it is.
case $2 in
\~ | \~/*) prefix=$HOME${2#?} ;;
/* | ?:* | '') prefix=$2 ;;
*) prefix=$PWD/$2 ;;
esac
root=$1$prefix
shift 2

rm -f "$root/lib/libwarpengine.a" "$root/lib/pkgconfig/warpengine.pc"
rm -rf "$root/include/warpengine" "$root/share/warpengine"
[ "$1" != --undo ] || exit 0

# Runs the nm, objcopy or ar that goes with the compiler.
binutil() {
    tool=$($CC "-print-prog-name=$1")
    shift
    "$tool" "$@"
}

make_stage
printf '#include "%s"\n' src/base/*.h src/engine/*.h src/platform/simple_game.h >"$stage/public.c"

# A name that no public header mentions is made local, so that a game can have its own
# window_open or text_copy. For that the objects must first be joined into one.
$CC -I. -Isrc -E "$stage/public.c" | tr -cs 'A-Za-z0-9_' '\n' >"$stage/public"
binutil nm -gP "$@" >"$stage/symbols"
awk 'FNR == NR { public[$1]; public["_" $1]; next }
    $2 ~ /^[BCDRST]$/ && $1 ~ /^_?[A-Za-z]/ && !($1 in public) { print $1 }' \
    "$stage/public" "$stage/symbols" >"$stage/private"
case $($CC -dumpmachine) in
*apple*)
    $CC -r -nostdlib -Wl,-unexported_symbols_list,"$stage/private" -o "$stage/warpengine.o" "$@"
    ;;
*)
    $CC -r -nostdlib -o "$stage/warpengine.o" "$@"
    binutil objcopy --localize-symbols="$stage/private" "$stage/warpengine.o"
    ;;
esac
mkdir -p "$root/lib/pkgconfig"
binutil ar rcs "$root/lib/libwarpengine.a" "$stage/warpengine.o"

for header in $($CC -I. -Isrc -MM "$stage/public.c" | grep -o 'src/[^ ]*\.h' | sort -u); do
    mkdir -p "$root/include/warpengine/$(dirname "${header#src/}")"
    install -m 644 "$header" "$root/include/warpengine/${header#src/}"
done

# The library has this font compiled in.
mkdir -p "$root/share/warpengine"
install -m 644 assets/licences/Play-OFL.txt "$root/share/warpengine"

# A game that is installed beside the shooter, and has no `.name`, uses the shooter's assets.
# MSYS2's ln makes copies, not links.
if [ -z "${MSYSTEM:-}" ]; then
    ln -s ../warpmag/assets "$root/share/warpengine/assets"
fi

# LIBS stands in for a Requires line, with which SDL would rename a game's main on Windows.
cat >"$root/lib/pkgconfig/warpengine.pc" <<END
prefix=$(printf '%s\n' "$prefix" | sed 's/[ "'\''#\\]/\\&/g')
libdir=\${prefix}/lib
includedir=\${prefix}/include

Name: warpengine
Description: Warp Magazine's engine for small 2D games
Version: $VERSION
Cflags: -I\${includedir}/warpengine
Libs: -L\${libdir} -lwarpengine $LIBS
END
