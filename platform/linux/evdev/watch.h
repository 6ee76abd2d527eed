/* Notices the nodes that come and go in /dev/input. It needs no udev. */
#ifndef LUC_PLATFORM_EVDEV_WATCH_H
#define LUC_PLATFORM_EVDEV_WATCH_H

#include <lucero/base.h>

typedef struct luc_evdev_watch {
    int fd;
    int folder; /* inotify's number for it, -1 for none, or 0 if it has yet to be listed. */
} luc_evdev_watch;

typedef struct luc_node_listener {
    /* The node is there, and may open now even if it did not before. It may be told of again. */
    void (*found)(void *user, unsigned node);
    void (*lost)(void *user, unsigned node);
    void *user;
} luc_node_listener;

/* If it fails it warns, and only the first poll finds anything. */
luc_evdev_watch luc_evdev_watch_open(const luc_context *ctx);
void luc_evdev_watch_close(const luc_evdev_watch *watch);

/* The first finds every node there is, in the order of their numbers. It does not wait. */
void luc_evdev_watch_poll(luc_evdev_watch *watch, const luc_node_listener *listener);

#endif
