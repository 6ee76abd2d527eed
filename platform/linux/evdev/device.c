#include "linux/evdev/device.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Its complaints are of faults in devices, which it makes up for. It would print each one. */
static void ignore_message(const struct libevdev *evdev, enum libevdev_log_priority priority,
                           void *user, const char *file, int line, const char *function,
                           const char *format, va_list values)
{
    (void)evdev, (void)priority, (void)user, (void)file, (void)line, (void)function;
    (void)format, (void)values;
}

struct libevdev *luc_evdev_open(const char *path)
{
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    struct libevdev *const evdev = libevdev_new();
    if (evdev)
        libevdev_set_device_log_function(evdev, ignore_message, LIBEVDEV_LOG_ERROR, NULL);
    const int status = evdev ? libevdev_set_fd(evdev, fd) : -ENOMEM;
    if (status == 0)
        return evdev;
    libevdev_free(evdev);
    close(fd);
    errno = -status;
    return NULL;
}

void luc_evdev_close(struct libevdev *evdev)
{
    const int fd = libevdev_get_fd(evdev);
    libevdev_free(evdev);
    close(fd);
}

bool luc_evdev_device_read(luc_evdev_device *device, luc_evdev_handler handle, void *user)
{
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int status = libevdev_next_event(device->evdev, mode, &event);
        if (status >= 0)
            handle(user, device, &event);
        else if (status != -EAGAIN || mode == LIBEVDEV_READ_FLAG_NORMAL)
            return status != -ENODEV;
        /* When the kernel's queue has overflowed, libevdev asks the device for its state and makes
         * up the events that lead there. */
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

bool luc_evdev_device_has_key_down(const luc_evdev_device *device)
{
    for (unsigned code = 0; code < BTN_MISC; code++)
        if (luc_evdev_is_down(device->evdev, code))
            return true;
    return false;
}

/* A device changes hands only while none of its keys is down. Otherwise the console would see half
 * of a keystroke: Ctrl would stick after a switch, and a held key would repeat into the shell. */
void luc_evdev_device_settle_grab(luc_evdev_device *device, bool is_wanted)
{
    if (device->is_grabbed == is_wanted || luc_evdev_device_has_key_down(device))
        return;
    /* Only one program can have it, and the last game may not have let go yet. */
    if (libevdev_grab(device->evdev, is_wanted ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB) == 0)
        device->is_grabbed = is_wanted;
}
