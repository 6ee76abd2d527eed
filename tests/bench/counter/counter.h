/* How a program under qemu-user talks to the plugin that counts its instructions. A mark is a read
 * from a descriptor that cannot exist, so with no plugin it fails and every count is 0. */
#ifndef BENCH_COUNTER_COUNTER_H
#define BENCH_COUNTER_COUNTER_H

#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#define BENCH_MARK_DESCRIPTOR (-0x4c554345)

typedef struct bench_counts {
    uint64_t instructions;
    /* These need the plugin's `cache`, and grow only within a stretch. */
    uint64_t loaded_bytes, stored_bytes;   /* By those instructions. */
    uint64_t fetched_bytes, evicted_bytes; /* From memory into the cache, and written back. */
} bench_counts;

typedef enum bench_mark_kind {
    BENCH_MARK_READ,
    BENCH_MARK_BEGIN,
    BENCH_MARK_END,
    BENCH_MARK_SAVE
} bench_mark_kind;

/* It is laid out alike on every CPU that is counted. */
typedef struct bench_mark {
    bench_counts counts; /* The plugin's answer. */
    uint64_t kind;
    char name[96];
} bench_mark;

static inline bench_counts bench_send_mark(bench_mark *mark)
{
    const ssize_t refusal = read(BENCH_MARK_DESCRIPTOR, mark, sizeof *mark);
    (void)refusal;
    return mark->counts;
}

/* The counts since the program was started. */
static inline bench_counts bench_count_all(void)
{
    return bench_send_mark(&(bench_mark){.kind = BENCH_MARK_READ});
}

/* Begins a stretch. The first begins with the program. */
static inline void bench_count_begin(void)
{
    bench_send_mark(&(bench_mark){.kind = BENCH_MARK_BEGIN});
}

/* Ends the stretch, and gives its counts. */
static inline bench_counts bench_count_end(void)
{
    return bench_send_mark(&(bench_mark){.kind = BENCH_MARK_END});
}

/* Adds the functions of the stretch that ended last to the plugin's `profile`. */
static inline void bench_count_save_profile(const char *name)
{
    bench_mark mark = {.kind = BENCH_MARK_SAVE};
    snprintf(mark.name, sizeof mark.name, "%s", name);
    bench_send_mark(&mark);
}

#endif
