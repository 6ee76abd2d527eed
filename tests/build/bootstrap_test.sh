#!/bin/sh
# Runs ./bootstrap on a pretend machine: every program that it calls only records the call.
# shellcheck disable=SC2016,SC2317 # The mocks expand their own variables; `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
unset JOBS CONFIGURE_FLAGS
exec </dev/null

mock() {
    printf '#!/bin/sh\necho "%s $*" >>"$MACHINE/calls"\n%s\n' "${1##*/}" "${2-}" >"$MACHINE/$1"
    chmod +x "$MACHINE/$1"
}

# A clone on a Debian machine that has no packages yet, and a user who may use sudo.
fresh_machine() {
    enter machine || return 1
    export MACHINE="$PWD"
    calls=$MACHINE/calls
    mkdir -p bin 'my clone/tools' 'my clone/.git'
    : >"$calls"
    : >packages
    cp "$LUCERO_SOURCE/bootstrap" 'my clone'
    cp "$LUCERO_SOURCE/tools/machine.sh" 'my clone/tools'
    for tool in awk cat chmod cp dirname env grep mkdir rm script sh sort tee tr; do
        ln -s "$(command -v "$tool")" "bin/$tool"
    done
    mock bin/id 'echo 1000'
    mock bin/nproc 'echo 1'
    mock bin/sudo 'AS_ROOT=yes exec "$@"'
    mock bin/dpkg 'echo arm64'
    mock bin/dpkg-query 'cat "$MACHINE/packages"'
    mock bin/apt-get '[ "${AS_ROOT-}" ] || exit 100
        for word; do echo "installed arm64 $word"; done >>"$MACHINE/packages"'
    mock bin/automake
    mock bin/libtoolize
    mock bin/pkg-config 'cat "$MACHINE/packages"'
    mock bin/autoreconf 'cp "$MACHINE/configure" . && : >Makefile.in'
    mock configure ': >Makefile'
    mock bin/make 'cp "$MACHINE/lucero" build'
    mock lucero
    cd 'my clone' || return 1
}

bootstrap() {
    PATH=$MACHINE/bin sh ./bootstrap "$@"
}

# Runs bootstrap on a terminal, and types one line.
answering() {
    echo "$1" | PATH=$MACHINE/bin SHELL=$MACHINE/bin/sh script -qec "sh ./bootstrap $2" /dev/null
}

called() {
    said "$1" "$calls"
}

never_called() {
    never_said "$1" "$calls"
}

only_generates() {
    exits 0 bootstrap && [ "$(cat "$calls")" = "autoreconf --install" ] && [ ! -e build ]
}

names_the_autotools() {
    rm "$MACHINE/bin/libtoolize"
    exits 1 bootstrap && said 'sudo apt install autoconf automake libtool'
}

refuses_wrong_usage() {
    exits 2 bootstrap runn && said '^usage' && never_called .
}

runs_the_demo() {
    exits 0 bootstrap run --size 320x240 &&
        [ "$(grep -Eo '^(sudo|apt-get|autoreconf|configure|make|lucero)' "$calls" | tr '\n' ' ')" = \
            "sudo apt-get apt-get autoreconf configure make lucero " ] &&
        called '^apt-get .*install autoconf .*gcc .*libsdl2-dev' && never_called cmocka &&
        called '^lucero --size 320x240$'
}

installs_all_that_configure_asks_for() {
    exits 0 bootstrap check || return 1
    packages=$(grep -Eo '[a-z0-9]+-dev\b' "$LUCERO_SOURCE/configure.ac" | grep -v '^libc-dev')
    for package in ${packages:?}; do
        called "^apt-get .* $package( |\$)" || return 1
    done
}

runs_the_tests() {
    exits 0 bootstrap check && called '^make .* check$' && never_called '^lucero' &&
        mock bin/make 'case $* in *check) exit 2 ;; esac' && exits 2 bootstrap check
}

installs_only_what_is_missing() {
    printf '%s\n' 'installed arm64 gcc c-compiler' 'installed arm64 pkgconf a (= 1), pkg-config' \
        'config-files arm64 make' 'installed armhf libpng-dev' >"$MACHINE/packages"
    exits 0 bootstrap run && never_called '^apt-get .* (gcc|pkg-config) ' &&
        called '^apt-get .* make .*libpng-dev'
}

repeats_nothing() {
    exits 0 bootstrap run && : >"$calls" && exits 0 bootstrap run &&
        never_called '^(sudo|apt-get|autoreconf|configure)' && called '^make'
}

configures_again_when_needed() {
    exits 0 bootstrap run && : >"$calls" && exits 0 bootstrap check && called '^configure' &&
        export CONFIGURE_FLAGS="--enable-werror CFLAGS='-O1 -g'" &&
        exits 0 bootstrap check && called '^configure .*--enable-werror CFLAGS=-O1 -g$'
}

root_needs_no_sudo() {
    mock bin/id 'echo 0' && export AS_ROOT=yes
    exits 0 bootstrap run && called '^apt-get .*install' && never_called '^sudo'
}

asks_on_a_terminal() {
    exits 0 answering n run && said '\[Y/n\]' && said 'sudo apt install autoconf' &&
        never_called '^(sudo|apt-get)' && exits 0 answering '' run && called '^apt-get .*install'
}

uses_su_without_sudo() {
    rm "$MACHINE/bin/sudo" && mock bin/su 'shift 2; AS_ROOT=yes exec sh "$@"'
    exits 0 bootstrap run && said 'there is no sudo' && never_called '^(su|apt-get) ' &&
        exits 0 answering y run && called '^su ' && called '^apt-get .*install'
}

outlives_apt() {
    mock bin/apt-get 'exit 100'
    exits 0 bootstrap run && said 'sudo apt install' && called '^lucero' &&
        rm "$MACHINE/bin/apt-get" && exits 0 bootstrap run && said 'has no apt'
}

release_needs_no_autotools() {
    rm -r .git && cp "$MACHINE/configure" . && : >Makefile.in
    exits 0 bootstrap run && never_called 'autoreconf|automake' && called '^lucero'
}

jobs_fit_the_memory() {
    total_kib=$(awk '$1 == "MemTotal:" { print $2 }' /proc/meminfo)
    exits 0 bootstrap run && called '^make .*-j1$' && mock bin/nproc 'echo 1000000' &&
        : >"$calls" && exits 0 bootstrap run &&
        [ "$(sed -n 's/^make .*-j//p' "$calls")" -le $((total_kib / COMPILER_LIMIT_KIB)) ] &&
        export JOBS=3 && exits 0 bootstrap run && called '^make .*-j3$'
}

falls_back_to_headless() {
    mock lucero 'case $* in *headless*) ;; *) echo "lucero: no display: none" >&2; exit 1 ;; esac'
    exits 0 bootstrap run &&
        called '^lucero --frames [0-9]+ --set game.level=village --video headless --screenshot build/demo.png' &&
        said "$PWD/build/demo.png"
}

reports_other_failures() {
    mock lucero 'echo "lucero: out of memory" >&2; exit 1'
    exits 1 bootstrap run && said 'out of memory' && never_called headless
}

stops_at_a_failed_build() {
    mock bin/make 'exit 2'
    exits 2 bootstrap run && never_called '^lucero'
}

on_fresh_machine() {
    fresh_machine && "$1"
}

for case in only_generates names_the_autotools refuses_wrong_usage runs_the_demo runs_the_tests \
    installs_all_that_configure_asks_for installs_only_what_is_missing repeats_nothing \
    configures_again_when_needed root_needs_no_sudo outlives_apt release_needs_no_autotools \
    jobs_fit_the_memory falls_back_to_headless reports_other_failures stops_at_a_failed_build; do
    check $case on_fresh_machine $case
done
if has script; then
    check asks_on_a_terminal on_fresh_machine asks_on_a_terminal
    check uses_su_without_sudo on_fresh_machine uses_su_without_sudo
fi
finish
