#include "linux/repeat.h"

#include <fcntl.h>
#include <linux/input.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* DECARM, as in console_codes(4). It cannot be read, and nobody turns it off. */
#define REPEAT_OFF "\033[?8l"
#define REPEAT_ON "\033[?8h"

enum {
    /* The kernel numbers event devices from 0 to 31, and then from 256. */
    LOW_EVENT_COUNT = 32,
    FIRST_HIGH_EVENT = 256,
    MAX_DEVICES = 64,
    PATIENCE_MS = 10000, /* A key that is down for longer is stuck. */
    STEP_MS = 20,
    USUAL_FD_LIMIT = 1024
};

typedef struct input_devices {
    int fds[MAX_DEVICES];
    size_t count;
} input_devices;

void luc_repeat_suspend(const luc_vt *vt)
{
    luc_vt_write(vt, REPEAT_OFF);
}

static input_devices open_devices(void)
{
    input_devices devices = {.count = 0};
    for (int i = 0; i < MAX_DEVICES; i++) {
        char path[32];
        snprintf(path, sizeof path, "/dev/input/event%d",
                 i < LOW_EVENT_COUNT ? i : i - LOW_EVENT_COUNT + FIRST_HIGH_EVENT);
        const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (fd >= 0)
            devices.fds[devices.count++] = fd;
    }
    return devices;
}

static bool has_key_down(const input_devices *devices)
{
    static const uint8_t none[BTN_MISC / 8];
    for (size_t i = 0; i < devices->count; i++) {
        uint8_t keys[sizeof none] = {0};
        if (ioctl(devices->fds[i], EVIOCGKEY(sizeof keys), keys) >= 0 &&
            memcmp(keys, none, sizeof none) != 0)
            return true;
    }
    return false;
}

/* Whoever reads the game's output, or wants its devices, must not wait for a key too. */
static void close_the_games_files(const input_devices *devices, const luc_vt *vt)
{
    for (int fd = 0; fd < USUAL_FD_LIMIT; fd++) {
        bool is_needed = fd == vt->fd;
        for (size_t i = 0; i < devices->count; i++)
            is_needed |= fd == devices->fds[i];
        if (!is_needed)
            close(fd);
    }
}

static void wait_and_resume(const input_devices *devices, luc_vt vt)
{
    close_the_games_files(devices, &vt);
    for (int waited_ms = 0; waited_ms < PATIENCE_MS && has_key_down(devices); waited_ms += STEP_MS)
        poll(NULL, 0, STEP_MS);
    if (luc_vt_is_hung_up(&vt))
        luc_vt_reopen(&vt);
    luc_vt_write(&vt, REPEAT_ON);
}

void luc_repeat_resume_after_release(const luc_vt *vt)
{
    const input_devices devices = open_devices();
    const pid_t waiter = has_key_down(&devices) ? fork() : -1;
    if (waiter < 0) {
        luc_vt_write(vt, REPEAT_ON);
    } else if (waiter == 0) {
        wait_and_resume(&devices, *vt);
        _exit(0);
    }
}
