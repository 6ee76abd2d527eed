#include "term/spool.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

static const int streams[] = {STDOUT_FILENO, STDERR_FILENO};

static bool divert(luc_term_spool *spool, size_t index, int terminal_fd)
{
    const int stream = streams[index];
    if (!isatty(stream) || tcgetsid(stream) != tcgetsid(terminal_fd))
        return true;
    if (stream == STDOUT_FILENO) {
        /* Else the C library, finding no terminal at its first write, would hold lines back. */
        fflush(stdout);
        setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    }
    spool->found_fds[index] = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return spool->found_fds[index] >= 0 && dup2(spool->fd, stream) >= 0;
}

bool luc_term_spool_open(luc_term_spool *spool, int terminal_fd, luc_error *err)
{
    *spool = (luc_term_spool){memfd_create("lucero-output", MFD_CLOEXEC), {-1, -1}};
    return (spool->fd >= 0 && fcntl(spool->fd, F_SETFL, O_APPEND) == 0 &&
            divert(spool, 0, terminal_fd) && divert(spool, 1, terminal_fd)) ||
           luc_error_set(err, LUC_ERR_DEVICE, "cannot set aside what the game prints: %s",
                         strerror(errno));
}

void luc_term_spool_end_diversion(const luc_term_spool *spool)
{
    for (size_t i = 0; i < LUC_COUNT_OF(streams); i++) {
        if (spool->found_fds[i] >= 0)
            dup2(spool->found_fds[i], streams[i]);
    }
}

void luc_term_spool_close(luc_term_spool *spool)
{
    luc_term_spool_end_diversion(spool);
    for (size_t i = 0; i < LUC_COUNT_OF(streams); i++) {
        if (spool->found_fds[i] >= 0)
            close(spool->found_fds[i]);
    }
    if (spool->fd >= 0)
        close(spool->fd);
    *spool = (luc_term_spool){-1, {-1, -1}};
}

off_t luc_term_spool_start(const luc_term_spool *spool)
{
    struct stat status;
    return fstat(spool->fd, &status) == 0 ? luc_max64(status.st_size - LUC_TERM_SPOOL_BYTES, 0) : 0;
}

bool luc_term_spool_take_headline(luc_term_spool *spool, char *line, size_t size_bytes)
{
    struct stat status;
    if (fstat(spool->fd, &status) != 0 || status.st_size == spool->seen_bytes)
        return false;
    fallocate(spool->fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
              luc_term_spool_start(spool));
    char tail[4096] = "";
    const off_t start = luc_max64(spool->seen_bytes, status.st_size - (off_t)sizeof tail + 1);
    spool->seen_bytes = status.st_size;
    if (pread(spool->fd, tail, sizeof tail - 1, start) < 0)
        return false;

    const char *headline = NULL;
    char *rest = NULL;
    for (char *next = strtok_r(tail, "\n", &rest); next; next = strtok_r(NULL, "\n", &rest)) {
        if (!headline || *next != ' ')
            headline = next;
    }
    return headline && snprintf(line, size_bytes, "%s", headline) > 0;
}
