#!/bin/busybox sh
# shellcheck shell=dash
# The guest's first process. It leaves root's shell on the serial line, where the test gives its
# commands, and an ordinary user's on the first virtual terminal.
export PATH=/bin
/bin/prepare
cd /tmp || exit

serve() {
    stty -echo -onlcr
    echo "status 0."
    while read -r command; do
        (eval "$command") </dev/null
        echo "status $?."
    done
}

if [ -s /other-init ]; then
    serve <>"/dev/${serial_port:?}" >&0 2>&0 & # From the kernel's arguments.
    eval "exec $(cat /other-init)"
fi
chown player /dev/tty1 # As login does.
setsid -c su player <>/dev/tty1 >&0 2>&0 &
serve
