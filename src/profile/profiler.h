/* Where a run's time goes. Spans nest, and each moment is charged to the innermost: to its
 * subsystem, and to its account or else the nearest one outside it. The outermost span is a part of
 * the frame, and is always open. */
#ifndef LUC_PROFILE_PROFILER_H
#define LUC_PROFILE_PROFILER_H

#include "profile/accounts.h"
#include "profile/histogram.h"
#include "profile/probe.h"
#include "profile/trace.h"

enum {
    LUC_DEEPEST_SPANS = 256, /* Deeper calls are counted, but their time is their caller's. */
    LUC_WORST_FRAMES = 5,
    LUC_SHORTEST_TRACED_NS = 5000
};

typedef struct luc_profiler_desc {
    uint64_t (*now_ns)(void *user);
    void *user;
    const char *trace_path; /* May be NULL. */
} luc_profiler_desc;

typedef struct luc_timed_span {
    luc_subsystem subsystem;
    luc_account *account; /* May be NULL. */
    bool is_accounts_own; /* The account is not just that of a span outside it. */
    uint64_t start_ns, upkeep_before_ns;
} luc_timed_span;

/* Which frame it is, for the report. */
typedef struct luc_frame_label {
    uint64_t tick;
    const char *level;
    uint64_t budget_ns; /* The length of a tick. */
} luc_frame_label;

typedef struct luc_timed_frame {
    uint64_t tick, work_ns;
    char level[64];
    uint64_t subsystem_ns[LUC_SUBSYSTEM_COUNT];
    const luc_account *dearest; /* By its own time. May be NULL. */
    uint64_t dearest_ns;
} luc_timed_frame;

struct luc_profiler {
    luc_context *ctx;
    luc_profiler_desc desc;
    luc_trace_file trace;
    luc_accounts accounts;

    luc_timed_span spans[LUC_DEEPEST_SPANS];
    size_t depth;
    uint64_t start_ns, lap_ns; /* Time has been charged up to `lap_ns`. */
    uint64_t upkeep_ns;        /* Its own work, which is charged to nothing. */
    uint64_t span_count, ns_per_thousand_spans;

    luc_timed_frame frame; /* The one in hand; at first, the start-up. */
    uint64_t frame_number, frame_start_ns;
    uint64_t start_up_ns[LUC_SUBSYSTEM_COUNT];
    luc_histogram subsystems[LUC_SUBSYSTEM_COUNT], work;
    uint64_t late_count;
    luc_timed_frame worst[LUC_WORST_FRAMES]; /* The worst first. */
};

extern const char *const luc_subsystem_names[LUC_SUBSYSTEM_COUNT];

/* The start-up begins, and counts as loading. */
luc_profiler *luc_profiler_create(luc_context *ctx, const luc_profiler_desc *desc, luc_error *err);
/* Ends every span and the trace, and fails if that could not be written. */
bool luc_profiler_finish(luc_profiler *profiler, luc_error *err);
void luc_profiler_destroy(luc_profiler *profiler);

/* Starts the next part of the frame. It is ignored in a span other than a zone, as when a script
 * has a picture painted. */
void luc_profiler_switch(luc_profiler *profiler, luc_subsystem subsystem);
void luc_profiler_end_start_up(luc_profiler *profiler);
void luc_profiler_end_frame(luc_profiler *profiler, const luc_frame_label *label);

/* The caller counts the call, if it is one. */
luc_span_mark luc_profiler_enter_account(luc_profiler *profiler, luc_account *account);
void luc_profiler_begin_zone(luc_profiler *profiler, const char *name);
void luc_profiler_end_zone(luc_profiler *profiler);

/* What is done between these two is the profiler's own work. */
void luc_profiler_pause(luc_profiler *profiler);
void luc_profiler_resume(luc_profiler *profiler);

/* In report.c. It puts the accounts in order. */
void luc_profiler_report(luc_profiler *profiler, FILE *output);

#endif
