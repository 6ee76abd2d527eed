/* Makes one call fail, or all from one on. Linking injector.c puts it in front of the C library's
 * malloc for the whole process, and in front of the calls on files for the engine. */
#ifndef TESTS_FAULTS_INJECTOR_H
#define TESTS_FAULTS_INJECTOR_H

#include <lucero/base.h>

typedef enum fault_kind {
    FAULT_ALLOCATION,         /* Through the engine's allocator. It sets ENOMEM. */
    FAULT_LIBRARY_ALLOCATION, /* By a decoder or the C library. Likewise. */
    FAULT_DISK,               /* It sets EIO. */
    FAULT_KIND_COUNT
} fault_kind;

typedef struct fault {
    fault_kind kind;
    size_t number; /* Among the calls of that kind, from 1. With 0 none fails. */
    bool lasts;
} fault;

void injector_arm(fault planned);
void injector_disarm(void);

/* How many calls of a kind there were while it was last armed. */
size_t injector_call_count(fault_kind kind);
/* The name of the first call that it failed, or NULL. */
const char *injector_failed_call(void);

luc_allocator injector_allocator(void);
/* How many blocks from that and from malloc have not been freed. */
size_t injector_live_blocks(void);

#endif
