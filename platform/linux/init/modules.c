#include "linux/init/modules.h"

#include <glob.h>
#include <linux/netlink.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define MODPROBE "/sbin/modprobe"

enum {
    ALIAS_BYTES = 4096,
    MOST_WORDS = 256,
    QUIET_MS = 200, /* With no new device for so long, the drivers have found what there is. */
    MOST_ROUNDS = 50,
    EVENT_QUEUE_BYTES = 4 << 20,
    KERNEL_EVENTS = 1 /* Netlink's group. */
};

/* A command for modprobe. It reads its tables each time that it starts, so it gets many at once. */
typedef struct command {
    char text[16 * ALIAS_BYTES];
    size_t used_bytes;
    char *words[MOST_WORDS + 1];
    size_t count;
} command;

static void add_word(command *batch, const char *word)
{
    batch->words[batch->count++] = batch->text + batch->used_bytes;
    batch->used_bytes += (size_t)snprintf(batch->text + batch->used_bytes, ALIAS_BYTES, "%.*s",
                                          ALIAS_BYTES - 1, word) +
                         1;
}

static void run(command *batch)
{
    pid_t child = 0;
    batch->words[batch->count] = NULL;
    if (batch->count > 0 && posix_spawn(&child, MODPROBE, NULL, NULL, batch->words, environ) == 0)
        waitpid(child, NULL, 0);
    batch->count = batch->used_bytes = 0;
}

static void add_alias(command *batch, const char *alias)
{
    if (batch->count == 0) {
        add_word(batch, MODPROBE);
        add_word(batch, "-abq"); /* Many, none that is blacklisted, and most devices have none. */
    }
    add_word(batch, alias);
    if (batch->count == MOST_WORDS || sizeof batch->text - batch->used_bytes < ALIAS_BYTES)
        run(batch);
}

static void add_alias_in(command *batch, const char *path)
{
    char alias[ALIAS_BYTES] = "";
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fgets(alias, sizeof alias, file))
        alias[strcspn(alias, "\n")] = '\0';
    fclose(file);
    if (*alias)
        add_alias(batch, alias);
}

static void load_for_present_devices(void)
{
    command batch = {.count = 0};
    glob_t paths = {.gl_pathc = 0};
    glob("/sys/{bus/*/devices,class/input}/*/modalias", GLOB_BRACE, NULL, &paths);
    for (size_t index = 0; index < paths.gl_pathc; index++)
        add_alias_in(&batch, paths.gl_pathv[index]);
    globfree(&paths);
    run(&batch);
}

/* An event is "ACTION@PATH" and then lines of "KEY=VALUE", each of them terminated. */
void luc_modules_load_for_events(int events)
{
    static const char added[] = "add@", key[] = "MODALIAS=";
    command batch = {.count = 0};
    char event[2 * ALIAS_BYTES];
    for (ssize_t size_bytes; (size_bytes = recv(events, event, sizeof event - 1, 0)) > 0;) {
        event[size_bytes] = '\0';
        if (strncmp(event, added, strlen(added)) != 0)
            continue;
        for (const char *line = event; line < event + size_bytes; line += strlen(line) + 1) {
            if (strncmp(line, key, strlen(key)) == 0)
                add_alias(&batch, line + strlen(key));
        }
    }
    run(&batch);
}

static int listen_to_kernel(void)
{
    const struct sockaddr_nl address = {.nl_family = AF_NETLINK, .nl_groups = KERNEL_EVENTS};
    const int queue_bytes = EVENT_QUEUE_BYTES;
    const int events =
        socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_KOBJECT_UEVENT);
    if (events < 0)
        return -1;
    setsockopt(events, SOL_SOCKET, SO_RCVBUFFORCE, &queue_bytes, sizeof queue_bytes);
    if (bind(events, (const struct sockaddr *)&address, sizeof address) == 0)
        return events;
    close(events);
    return -1;
}

/* The game must not start sooner, or it would take the firmware's display, which is about to go. */
int luc_modules_load_for_devices(void)
{
    if (access(MODPROBE, X_OK) != 0)
        return -1;
    struct pollfd events = {listen_to_kernel(), POLLIN};
    load_for_present_devices();
    for (int round = 0; round < MOST_ROUNDS && poll(&events, 1, QUIET_MS) > 0; round++)
        luc_modules_load_for_events(events.fd);
    return events.fd;
}
