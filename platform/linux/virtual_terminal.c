#include "linux/virtual_terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <unistd.h>

static luc_vt open_path(const char *path, bool is_own)
{
    luc_vt vt = {.fd = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC), .is_own = is_own};
    struct vt_stat state = {0};
    if (vt.fd < 0 || ioctl(vt.fd, VT_GETSTATE, &state) != 0) {
        luc_vt_close(&vt);
        return vt;
    }
    /* The player may have switched away while the game was loading. */
    unsigned device = 0;
    const bool known = ioctl(vt.fd, TIOCGDEV, &device) == 0 && major(device) == TTY_MAJOR;
    vt.number = known ? (int)minor(device) : state.v_active;
    return vt;
}

/* Anybody may ask this way. Returns 0 if there is no answer. */
static int read_active_number(void)
{
    const int fd = open("/sys/class/tty/tty0/active", O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    char name[16] = "";
    const bool has_name = read(fd, name, sizeof name - 1) > 0;
    close(fd);
    return has_name ? (int)strtol(name + strlen("tty"), NULL, 10) : 0;
}

static int open_number(int number)
{
    char path[32];
    snprintf(path, sizeof path, "/dev/tty%d", number);
    return open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
}

luc_vt luc_vt_open(void)
{
    luc_vt vt = open_path("/dev/tty", true);
    if (vt.fd < 0)
        vt = open_path("/dev/tty0", false);
    if (vt.fd < 0) {
        vt.number = read_active_number();
        vt.fd = open_number(vt.number);
    }
    return vt;
}

void luc_vt_close(luc_vt *vt)
{
    if (vt->fd >= 0)
        close(vt->fd);
    *vt = (luc_vt){.fd = -1};
}

bool luc_vt_is_hung_up(const luc_vt *vt)
{
    struct vt_stat state;
    return ioctl(vt->fd, VT_GETSTATE, &state) != 0 && errno == EIO;
}

void luc_vt_reopen(luc_vt *vt)
{
    close(vt->fd);
    vt->fd = open_number(vt->number);
}

void luc_vt_write(const luc_vt *vt, const char *codes)
{
    if (vt->fd >= 0)
        TEMP_FAILURE_RETRY(write(vt->fd, codes, strlen(codes)));
}

bool luc_vt_is_active(const luc_vt *vt)
{
    struct vt_stat state = {0};
    if (vt->fd >= 0 && ioctl(vt->fd, VT_GETSTATE, &state) == 0)
        return state.v_active == vt->number;
    return vt->number == 0 || read_active_number() == vt->number;
}

void luc_vt_switch_to(const luc_vt *vt, int number)
{
    if (vt->fd >= 0)
        ioctl(vt->fd, VT_ACTIVATE, (unsigned long)number);
}
