/* One run's log on the disk. Each line is one write, so a crash loses nothing. */
#ifndef LUC_CONFIG_LOG_FILE_H
#define LUC_CONFIG_LOG_FILE_H

#include <limits.h>
#include <lucero/base.h>
#include <time.h>

enum {
    LUC_MAX_LOG_BYTES = 4 << 20
};

/* Starts zeroed. */
typedef struct luc_log_file {
    enum {
        LUC_LOG_FILE_AWAITED, /* Lines wait in `backlog`, since the settings say where they go. */
        LUC_LOG_FILE_OPEN,
        LUC_LOG_FILE_CLOSED
    } state;
    int descriptor;
    char path[PATH_MAX];
    size_t size_bytes; /* Of the backlog, and then of the file. */
    char backlog[8192];
} luc_log_file;

/* Starts a file such as 2031-05-17-003.log in a folder whose path ends in "/", and removes the
 * oldest logs there so that `kept_count` are left, this one among them. */
bool luc_log_file_open(luc_log_file *log, const char *folder, time_t now, size_t kept_count,
                       luc_error *err);

/* Fails once, if the disk does, and then the file is closed. */
bool luc_log_file_write(luc_log_file *log, luc_log_level level, const char *message,
                        luc_error *err);

/* Later lines are dropped. It need not be open. */
void luc_log_file_close(luc_log_file *log);

/* The level's name as log.level spells it, or NULL if there is no such level. */
const char *luc_log_level_name(luc_log_level level);

#endif
