#include "linux/evdev/watch.h"

#include "linux/evdev/device.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define PREFIX "event"

enum {
    NODE_LIMIT = 1024, /* The kernel has no more numbers for input devices. */
    /* The kernel makes a node for root, and udev gives it to the group a moment later. */
    WATCHED = IN_CREATE | IN_MOVED_TO | IN_ATTRIB | IN_DELETE
};

/* NODE_LIMIT for any other name. */
static unsigned node_of(const char *name)
{
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !isdigit((unsigned char)name[strlen(PREFIX)]))
        return NODE_LIMIT;
    char *end = NULL;
    const unsigned long node = strtoul(name + strlen(PREFIX), &end, 10);
    return *end || node > NODE_LIMIT ? NODE_LIMIT : (unsigned)node;
}

static void find_all(const luc_node_listener *listener)
{
    bool is_there[NODE_LIMIT + 1] = {false};
    DIR *const folder = opendir(LUC_EVDEV_FOLDER);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        is_there[node_of(entry->d_name)] = true;
    closedir(folder);
    for (unsigned node = 0; node < NODE_LIMIT; node++)
        if (is_there[node])
            listener->found(listener->user, node);
}

luc_evdev_watch luc_evdev_watch_open(const luc_context *ctx)
{
    const luc_evdev_watch watch = {inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (watch.fd < 0)
        luc_log(ctx, LUC_LOG_WARNING,
                "devices that are plugged in later will not be noticed: inotify: %s",
                strerror(errno));
    return watch;
}

void luc_evdev_watch_close(const luc_evdev_watch *watch)
{
    if (watch->fd >= 0)
        close(watch->fd);
}

static void handle_change(luc_evdev_watch *watch, const struct inotify_event *change,
                          const char *name, const luc_node_listener *listener)
{
    const unsigned node = change->len ? node_of(name) : NODE_LIMIT;
    if (change->mask & IN_Q_OVERFLOW)
        watch->folder = 0;
    else if (node < NODE_LIMIT)
        (change->mask & IN_DELETE ? listener->lost : listener->found)(listener->user, node);
}

static void read_changes(luc_evdev_watch *watch, const luc_node_listener *listener)
{
    struct inotify_event change;
    char bytes[4 * (sizeof change + NAME_MAX + 1)];
    for (ssize_t size_bytes; (size_bytes = read(watch->fd, bytes, sizeof bytes)) > 0;) {
        for (const char *next = bytes; next < bytes + size_bytes;
             next += sizeof change + change.len) {
            memcpy(&change, next, sizeof change);
            handle_change(watch, &change, next + sizeof change, listener);
        }
    }
}

/* The folder comes with the first device and goes with the last. While anybody has that device open
 * the kernel does not tell of it, so each poll asks which folder has the name now. */
void luc_evdev_watch_poll(luc_evdev_watch *watch, const luc_node_listener *listener)
{
    read_changes(watch, listener);
    const int known = watch->folder;
    watch->folder = inotify_add_watch(watch->fd, LUC_EVDEV_FOLDER, WATCHED | IN_MASK_ADD);
    if (watch->folder != known)
        find_all(listener);
}
