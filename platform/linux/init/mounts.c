#include "linux/init/mounts.h"

#include <errno.h>
#include <limits.h>
#include <linux/magic.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/numbers.h"
#include "linux/init/modules.h"

#define SAVES_VARIABLE "LUCERO_SAVES"
/* /dev is in memory, and is the one place that can be written whatever the root is like. */
#define OWN_HOME "/dev/lucero-home"

enum {
    FOLDER_MODE = 0755,
    DRIVE_PAUSE_MS = 100,
    DRIVE_PAUSES = 100
};

static bool is_mount_point(const char *path)
{
    struct stat root, folder;
    return stat("/", &root) == 0 && stat(path, &folder) == 0 && folder.st_dev != root.st_dev;
}

bool luc_mounts_prepare(luc_error *err)
{
    static const struct {
        const char *path, *type;
    } wanted[] = {{"/dev", "devtmpfs"}, {"/proc", "proc"}, {"/sys", "sysfs"}};

    bool are_mounted = true;
    for (size_t index = 0; index < LUC_COUNT_OF(wanted); index++) {
        const char *path = wanted[index].path, *type = wanted[index].type;
        mkdir(path, FOLDER_MODE);
        if (is_mount_point(path) || mount(type, path, type, MS_NOSUID, NULL) == 0)
            continue;
        luc_error_set(err, LUC_ERR_IO, "cannot mount %s: %s", path, strerror(errno));
        are_mounted =
            luc_error_suggest(err, "the root needs that folder, and the kernel needs %s", type);
    }
    return are_mounted;
}

/* A card or a USB drive shows itself a while after the kernel has started init. */
static bool await_path(const char *path, struct stat *status, int device_events)
{
    for (int pause = 0; stat(path, status) != 0; pause++) {
        if (pause == DRIVE_PAUSES)
            return false;
        poll(NULL, 0, DRIVE_PAUSE_MS);
        luc_modules_load_for_events(device_events);
    }
    return true;
}

static bool mount_drive(const char *device, luc_error *err)
{
    static const char *const types[] = {"ext4", "vfat", "exfat", "f2fs"};
    int cause = EINVAL;
    for (size_t index = 0; index < LUC_COUNT_OF(types); index++) {
        if (mount(device, OWN_HOME, types[index], MS_NOATIME | MS_NODEV | MS_NOSUID | MS_SILENT,
                  NULL) == 0)
            return true;
        cause = errno == EINVAL || errno == ENODEV ? cause : errno;
    }
    return luc_error_set(err, LUC_ERR_IO, "cannot mount %s: %s", device,
                         cause == EINVAL ? "it is not ext4, FAT, exFAT or F2FS, or the kernel "
                                           "lacks that file system"
                                         : strerror(cause));
}

static bool is_in_memory(const char *path)
{
    struct statfs status;
    return statfs(path, &status) == 0 &&
           ((uint32_t)status.f_type == TMPFS_MAGIC || (uint32_t)status.f_type == RAMFS_MAGIC);
}

static bool use_folder(const char *path, luc_error *err)
{
    if (access(path, W_OK) != 0)
        return luc_error_set(err, LUC_ERR_IO, "cannot write to %s: %s", path, strerror(errno));
    setenv("HOME", path, true);
    return !is_in_memory(path) || luc_error_set(err, LUC_ERR_IO, "%s is in memory", path);
}

static bool use_chosen(const char *path, int device_events, luc_error *err)
{
    struct stat status;
    if (!await_path(path, &status, device_events))
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s", path);
    return S_ISDIR(status.st_mode) ? use_folder(path, err) : mount_drive(path, err);
}

bool luc_mounts_find_home(int device_events, luc_error *err)
{
    const char *chosen = getenv(SAVES_VARIABLE), *given = getenv("HOME");
    char usual[PATH_MAX];
    snprintf(usual, sizeof usual, "%s", given && *given == '/' ? given : "/");
    mkdir(OWN_HOME, FOLDER_MODE);
    setenv("HOME", OWN_HOME, true);
    if (chosen && *chosen ? use_chosen(chosen, device_events, err) : use_folder(usual, err))
        return true;
    luc_error_prefix(err, "saves will last only until the machine is switched off");
    return luc_error_suggest(err,
                             "name a partition on the kernel's command line, as in " SAVES_VARIABLE
                             "=/dev/mmcblk0p3");
}

void luc_mounts_finish(void)
{
    sync();
    /* A file system that is read-only has been closed cleanly. */
    mount(NULL, OWN_HOME, NULL, MS_REMOUNT | MS_RDONLY, NULL);
    mount(NULL, "/", NULL, MS_REMOUNT | MS_RDONLY, NULL);
}
