/* Lines typed one at a time into a running program. They see the names of some units, private ones
 * too, and what earlier lines declared. A line is freed once none of its names is left. */
#ifndef LUC_BASIC_SESSION_H
#define LUC_BASIC_SESSION_H

#include <lucero/basic.h>

#define LUC_SESSION_PATH "console"

/* Set `vm` and `report`, and leave the rest zero. */
typedef struct luc_session {
    luc_basic *vm;
    /* Takes the place of the host's while a line runs. */
    void (*report)(void *user, const luc_basic_report *report);
    void *user;

    luc_unit **lines; /* Those that declare something, oldest first. */
    size_t line_count, line_capacity;
    uint64_t instructions; /* Those that lines and calls have run. The host may zero it. */
} luc_session;

/* A later unit's names hide an earlier one's. */
typedef struct luc_seen_units {
    luc_unit *const *items;
    size_t count;
} luc_seen_units;

/* Before the VM is destroyed. */
void luc_session_free(luc_session *session);

/* Runs statements, or works out expressions that have commas between them. After a "?" it is the
 * latter even if they look like an assignment. `values` is an array of the results, or Empty. */
bool luc_session_run(luc_session *session, luc_seen_units seen, const char *text, luc_value *values,
                     luc_error *err);

/* Calls a function, with its mistakes going to the session. */
bool luc_session_invoke(luc_session *session, luc_value callable, const luc_value *args,
                        size_t count, luc_value *result, luc_error *err);

#endif
