#!/bin/sh
# Tiled opens and saves the templates' maps and tilesets without loss.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

command -v tiled >/dev/null && command -v python3 >/dev/null || exit 77

# save FROM TO: both are in one folder, so that the paths in them stay the same.
save() {
    case $1 in
    *.tmx) set -- --export-map tmx "$@" ;;
    *) set -- --export-tileset tsx "$@" ;;
    esac
    HOME=$work XDG_RUNTIME_DIR=$work XDG_CACHE_HOME=$work QT_QPA_PLATFORM=offscreen \
        tiled "$@" >out 2>err || fail "tiled $* failed"
}

same() {
    python3 "$LUCERO_SOURCE/tests/games/same_xml.py" "$@" >out 2>err
}

# The start of the game, and all of its map.
hashes() {
    run 0 "$1" --video headless --frames 10 --hash
    cat out
    run 0 view "$1"/maps/*.tmx --video headless --frames 1 --size 3000x1000 --hash
    cat out
}

for game in isometric platformer; do
    run 0 new $game --template $game
    hashes $game >before
    for file in "$game"/maps/*; do
        saved=$game/maps/saved.${file##*.}
        save "$file" "$saved"
        same "$file" "$saved" || fail "Tiled changed $file"
        mv "$saved" "$file"
    done
    hashes $game >after
    cmp before after || fail "$game plays differently once Tiled has saved it"
    echo "ok - Tiled saves the $game template without loss"
done

# Tiled drops what it does not know, and both comparisons must notice a loss.
map=platformer/maps/ruins.tmx
sed 's/parallaxx=/drift=/' $map >platformer/maps/odd.xml
mv platformer/maps/odd.xml $map
save $map platformer/maps/saved.tmx
! same $map platformer/maps/saved.tmx || fail 'a lost attribute goes unnoticed'
mv platformer/maps/saved.tmx $map
hashes platformer >after
! cmp -s before after || fail 'lost parallax leaves the hashes as they were'
echo 'ok - a loss is noticed'
