#include "config/log_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <lucero/log.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/printable.h"
#include "vfs/file.h"
#include "vfs/replace.h"

enum {
    DATE_BYTES = sizeof "2031-05-17-" - 1,
    MOST_RUN_DIGITS = 9,
    MOST_TRIES = 100,
    LINE_BYTES = 2048,
    ROOM_FOR_ERRORS_BYTES = 64 << 10 /* What ends a run matters most, even in a full log. */
};

/* Nothing else in the folder is ours to count or remove. */
static int is_log(const struct dirent *entry)
{
    const char *name = entry->d_name;
    for (const char *shape = "0000-00-00-"; *shape; shape++, name++) {
        if (*shape == '-' ? *name != '-' : *name < '0' || *name > '9')
            return false;
    }
    const size_t digit_count = strspn(name, "0123456789");
    return digit_count > 0 && digit_count <= MOST_RUN_DIGITS &&
           strcmp(name + digit_count, ".log") == 0;
}

static long run_number(const struct dirent *log)
{
    return strtol(log->d_name + DATE_BYTES, NULL, 10);
}

static int compare_age(const struct dirent **a, const struct dirent **b)
{
    const int by_date = strncmp((*a)->d_name, (*b)->d_name, DATE_BYTES);
    return by_date ? by_date : (int)(run_number(*a) - run_number(*b));
}

/* Leaves room for one more log, and returns the day's last run number. */
static long prune(const char *folder, const char *date, size_t kept_count)
{
    struct dirent **logs = NULL;
    const int count = scandir(folder, &logs, is_log, compare_age);
    long last_run = 0;
    for (int index = 0; index < count; index++) {
        char path[PATH_MAX];
        if (strncmp(logs[index]->d_name, date, DATE_BYTES) == 0)
            last_run = run_number(logs[index]);
        if ((size_t)(count - index) >= kept_count &&
            snprintf(path, sizeof path, "%s%s", folder, logs[index]->d_name) < PATH_MAX)
            unlink(path);
        free(logs[index]);
    }
    free((void *)logs);
    return last_run;
}

/* Another run may be starting at the same moment. */
static bool create(luc_log_file *log, const char *folder, const char *date, long last_run)
{
    for (long run = last_run + 1; run <= last_run + MOST_TRIES; run++) {
        if (snprintf(log->path, sizeof log->path, "%s%s%03ld.log", folder, date, run) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            break;
        }
        log->descriptor = open(log->path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0666);
        if (log->descriptor >= 0 || errno != EEXIST)
            return log->descriptor >= 0;
    }
    return false;
}

static bool append(luc_log_file *log, const char *text, size_t size_bytes, luc_error *err)
{
    errno = ENOSPC; /* Which is what a short write means. */
    if (write(log->descriptor, text, size_bytes) == (ssize_t)size_bytes) {
        log->size_bytes += size_bytes;
        return true;
    }
    luc_disk_fail(log->path, "write", err);
    luc_log_file_close(log);
    return false;
}

bool luc_log_file_open(luc_log_file *log, const char *folder, time_t now, size_t kept_count,
                       luc_error *err)
{
    struct tm day = {0};
    char date[32];
    localtime_r(&now, &day);
    strftime(date, sizeof date, "%Y-%m-%d-", &day);
    log->state = LUC_LOG_FILE_CLOSED;
    if (!luc_make_folders_for(folder, err))
        return false;
    if (!create(log, folder, date, prune(folder, date, kept_count)))
        return luc_disk_fail(log->path, "write", err);

    log->state = LUC_LOG_FILE_OPEN;
    const size_t backlog_bytes = log->size_bytes;
    log->size_bytes = 0;
    char heading[64];
    snprintf(heading, sizeof heading, "Lucero %s, log format 1\n", luc_version());
    return append(log, heading, strlen(heading), err) &&
           append(log, log->backlog, backlog_bytes, err);
}

/* A message's later lines are indented, so that none can pass for an entry of its own. */
static size_t format_line(char line[LINE_BYTES], luc_log_level level, const char *message)
{
    struct timespec now;
    struct tm clock = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &clock);
    const char *name = luc_log_level_name(level);
    size_t used =
        (size_t)snprintf(line, LINE_BYTES, "%02d:%02d:%02d.%03d %-7s ", clock.tm_hour, clock.tm_min,
                         clock.tm_sec, (int)(now.tv_nsec / 1000000), name ? name : "error");
    used += luc_printable_line(line + used, LINE_BYTES - used, &message);
    while (*message == '\n' && used < LINE_BYTES - sizeof "\n\t1234") {
        line[used++] = *message++;
        line[used++] = '\t';
        used += luc_printable_line(line + used, LINE_BYTES - used, &message);
    }
    line[used++] = '\n';
    return used;
}

bool luc_log_file_write(luc_log_file *log, luc_log_level level, const char *message, luc_error *err)
{
    const size_t limit_bytes =
        LUC_MAX_LOG_BYTES + (level >= LUC_LOG_ERROR ? ROOM_FOR_ERRORS_BYTES : 0);
    if (log->state == LUC_LOG_FILE_CLOSED || log->size_bytes >= limit_bytes)
        return true;

    char line[LINE_BYTES];
    const size_t line_bytes = format_line(line, level, message);
    if (log->state == LUC_LOG_FILE_AWAITED) {
        if (line_bytes <= sizeof log->backlog - log->size_bytes) {
            memcpy(log->backlog + log->size_bytes, line, line_bytes);
            log->size_bytes += line_bytes;
        }
        return true;
    }

    const bool had_room = log->size_bytes < LUC_MAX_LOG_BYTES;
    if (!append(log, line, line_bytes, err))
        return false;
    if (!had_room || log->size_bytes < LUC_MAX_LOG_BYTES)
        return true;
    const char *notice = "the log is full, so from here on it keeps only errors";
    return append(log, line, format_line(line, LUC_LOG_WARNING, notice), err);
}

void luc_log_file_close(luc_log_file *log)
{
    if (log->state == LUC_LOG_FILE_OPEN)
        close(log->descriptor);
    log->state = LUC_LOG_FILE_CLOSED;
}
