#!/bin/busybox sh
# shellcheck shell=dash
# Does what a distribution would on booting: file systems, modules, users and devices' groups.
/bin/busybox --install -s /bin
mkdir -p /proc /sys /etc /tmp
chmod 755 /
chmod 1777 /tmp
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
mkdir /dev/pts
mount -t devpts -o ptmxmode=666 devpts /dev/pts

# No VGA BIOS runs on ARM, so enable the Cirrus card's colour registers as one would.
for card in /sys/bus/pci/devices/*; do
    read -r vendor <"$card/vendor"
    [ "$vendor" = 0x1013 ] || continue
    echo 1 >"$card/enable"
    devmem $(($(sed -n '2s/ .*//p' "$card/resource") + 2)) 8 1
done
while read -r module; do
    # shellcheck disable=SC2086 # Its options follow its name.
    insmod $module
done </modules/order
while read -r node; do
    until [ -e "$node" ]; do
        sleep 0.1
    done
done </modules/nodes

printf '%s:x:%s:%s::/tmp:/bin/sh\n' root 0 0 player 1000 1000 stranger 1001 1001 >/etc/passwd
printf '%s:x:%s:player\n' audio 29 video 44 input 104 >/etc/group
{
    chgrp video /dev/fb* /dev/dri/*
    chgrp input /dev/input/*
    chgrp audio /dev/snd/*
    chmod 660 /dev/fb* /dev/dri/* /dev/input/* /dev/snd/*
} 2>/dev/null

: >/dev/tty2 # Ctrl+Alt+F2 only switches to a terminal that has been opened.
