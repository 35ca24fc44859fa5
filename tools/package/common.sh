# shellcheck shell=sh
# What the packaging scripts share. They run from the top of the checkout, with VERSION set.
set -eu
umask 022

APP_ID=org.warpmag.WarpMagazine

# Makes $stage, a folder that goes away when the script ends.
make_stage() {
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
}

# new_archive PATH: clears the way, and prints the path in full.
new_archive() {
    mkdir -p "$(dirname "$1")"
    rm -f "$1"
    echo "$(cd "$(dirname "$1")" && pwd)/${1##*/}"
}

# copy_assets FOLDER: all that the game loads, without the sources or the example games.
copy_assets() {
    mkdir -p "$1/assets"
    for entry in assets/*; do
        case $entry in
        assets/source | assets/examples) ;;
        *) cp -R "$entry" "$1/assets" ;;
        esac
    done
    chmod -R u=rwX,go=rX "$1/assets"
}

# copy_manual FOLDER
copy_manual() {
    mkdir -p "$1/drive"
    install -m 644 tools/drive/warpmag_env.py tools/drive/bot.py "$1/drive"
    install -m 644 LICENSE README.md "$1"
    cp -R docs "$1"
    chmod -R u=rwX,go=rX "$1/docs"
}

# fill TEMPLATE: prints it, with the version and the application's id put in.
fill() {
    sed -e "s/@VERSION@/$VERSION/" -e "s/@APP_ID@/$APP_ID/" "$1"
}
