/* Keeps what the process prints while the picture has the terminal. It is kept outside the
 * process's memory, so that the watchdog can print it after any death. */
#ifndef LUC_PLATFORM_TERM_SPOOL_H
#define LUC_PLATFORM_TERM_SPOOL_H

#include <lucero/base.h>

#include <sys/types.h>

#define LUC_TERM_SPOOL_BYTES (4 << 20)
#define LUC_TERM_SPOOL_SIZE "4 MiB"

typedef struct luc_term_spool {
    int fd;
    int found_fds[2]; /* Copies of standard output and error; -1 for one that goes elsewhere. */
    off_t seen_bytes;
} luc_term_spool;

/* Diverts those of the two streams that go to a terminal. Close it even if this fails. */
bool luc_term_spool_open(luc_term_spool *spool, int terminal_fd, luc_error *err);

/* Gives the streams back. Safe in a signal handler. */
void luc_term_spool_end_diversion(const luc_term_spool *spool);

void luc_term_spool_close(luc_term_spool *spool);

/* Where the last LUC_TERM_SPOOL_BYTES begin: no more is kept. Safe in a signal handler. */
off_t luc_term_spool_start(const luc_term_spool *spool);

/* If more has been printed, gets its last line that is not indented, and so no mere detail. It also
 * frees what is too old to keep. */
bool luc_term_spool_take_headline(luc_term_spool *spool, char *line, size_t size_bytes);

#endif
