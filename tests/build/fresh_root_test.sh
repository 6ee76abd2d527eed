#!/bin/sh
# usage: fresh_root_test.sh LUCERO TARBALL [ORIGIN...]     where each ORIGIN is clone or tarball
# Follows the README as a new user, on a Debian that has nothing installed but sudo. The installed
# demo must then give the hashes that LUCERO does. All that is printed goes to fresh-root.log.
# shellcheck disable=SC2016,SC2317 # Other programs expand the variables; `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
exec </dev/null

reference=$1 tarball=$2
shift 2
[ $# -gt 0 ] || set -- clone tarball
log=$PWD/fresh-root.log
base=$scratch/base
demo_flags='--video headless --no-player-files --set game.level=village --frames 300 --hash'

if [ "$(id -u)" != 0 ] || ! has debootstrap; then
    echo "This test needs root, and debootstrap: sudo apt install debootstrap" >&2
    exit 1
fi
: >"$log"

logged() {
    echo "+ $*" >>"$log"
    exits 0 "$@"
    logged_status=$?
    cat "$output" >>"$log"
    return "$logged_status"
}

# Mounts are made only under this. Nothing outside sees them, and they end with the command, as do
# its processes; so removing the scratch folder cannot reach anything else.
isolated() {
    unshare --mount --pid --kill-child "$@"
}

# Prints the suite and the mirror that this machine takes Debian from.
debian_source() {
    apt-get indextargets --format '$(CODENAME) $(REPO_URI)' 'Label: Debian' 'Created-By: Packages' |
        grep -E '^[a-z]+ ' | head -n 1
}

makes_a_root() {
    read -r suite mirror <<END
$(debian_source)
END
    [ -n "$mirror" ] || { echo "apt knows no source of Debian; run apt-get update" && return 1; }
    logged isolated debootstrap --variant=minbase --include=sudo "$suite" "$base" "$mirror" &&
        logged chroot "$base" useradd --create-home player &&
        echo 'player ALL=(ALL) NOPASSWD: ALL' >"$base/etc/sudoers.d/player" &&
        echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/unsafe-io" &&
        cp /etc/hosts "$base/etc" &&
        apt-config dump Acquire::http Acquire::https >"$base/etc/apt/apt.conf.d/proxy"
}

# as_player LINE: types a line at the prompt of a user who may use sudo.
as_player() {
    logged isolated chroot "$root" sh -c 'mount -t proc proc /proc &&
        mount -t devpts -o ptmxmode=666,gid=5 devpts /dev/pts &&
        runuser --login player --whitelist-environment=JOBS,CONFIGURE_FLAGS --command "$0"' "$1"
}

unpacks() {
    cp -a "$base" "$root" || return 1
    case $origin in
    clone) git -c safe.directory='*' clone --quiet --no-hardlinks "$LUCERO_SOURCE" "$checkout" ;;
    tarball) mkdir "$checkout" && tar -xf "$tarball" -C "$checkout" --strip-components=1 ;;
    *) false ;;
    esac && chroot "$root" chown -R player: /home/player
}

# follows_readme PATTERN: types the one line of the README that starts so.
follows_readme() {
    [ "$(grep -c "^$1" "$checkout/README.md")" = 1 ] &&
        as_player "cd lucero && $(grep "^$1" "$checkout/README.md")"
}

runs_the_demo() {
    follows_readme './bootstrap run' && said 'picture of it is in /home/player/lucero/build/demo.png' &&
        [ -s "$checkout/build/demo.png" ] && { [ "$origin" = clone ] || [ ! -e "$root/usr/bin/autoconf" ]; }
}

passes_its_tests() {
    follows_readme './bootstrap check' && said '^# FAIL: +0$' && grep -E '^(# (PASS|SKIP):|SKIP)' "$output"
    tests_status=$?
    cat "$checkout/build/test-suite.log" >>"$log"
    return "$tests_status"
}

installs() {
    follows_readme 'sudo make'
}

plays_without_the_checkout() {
    # shellcheck disable=SC2086 # A list of words.
    expected=$("$reference" $demo_flags) && rm -r "$checkout" && as_player "lucero $demo_flags" &&
        [ "$(tail -n 1 "$output")" = "${expected:?}" ] &&
        as_player 'lucero new mygame && lucero test mygame && lucero export mygame -o game && ./game --test'
}

check makes_a_root makes_a_root
[ $failures = 0 ] || finish
for origin; do
    root=$scratch/root checkout=$scratch/root/home/player/lucero
    for case in unpacks runs_the_demo passes_its_tests installs plays_without_the_checkout; do
        check "$origin: $case" $case
    done
    rm -rf --one-file-system "$root"
done
finish
