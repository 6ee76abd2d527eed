#include "profile/profiler.h"

#include <string.h>

#include "base/numbers.h"

const char *const luc_subsystem_names[LUC_SUBSYSTEM_COUNT] = {
    [LUC_TIME_INPUT] = "input",
    [LUC_TIME_UPDATE] = "update",
    [LUC_TIME_SCRIPTS] = "scripts",
    [LUC_TIME_GARBAGE] = "garbage",
    [LUC_TIME_WORLD] = "world",
    [LUC_TIME_MOVEMENT] = "movement",
    [LUC_TIME_PATHS] = "paths",
    [LUC_TIME_PARTICLES] = "particles",
    [LUC_TIME_DRAW] = "draw",
    [LUC_TIME_SCENE] = "scene",
    [LUC_TIME_LIGHT] = "light",
    [LUC_TIME_PAINTING] = "painting",
    [LUC_TIME_SOUND] = "sound",
    [LUC_TIME_LOADING] = "loading",
    [LUC_TIME_RECORDING] = "recording",
    [LUC_TIME_CONSOLE] = "console",
    [LUC_TIME_PRESENTING] = "presenting",
    [LUC_TIME_WAITING] = "waiting",
};

static uint64_t now_ns(const luc_profiler *profiler)
{
    return profiler->desc.now_ns(profiler->desc.user);
}

static luc_timed_span *innermost(luc_profiler *profiler)
{
    return &profiler->spans[luc_min_size(profiler->depth, LUC_DEEPEST_SPANS) - 1];
}

static void charge_account(luc_profiler *profiler, luc_account *account, uint64_t spent_ns)
{
    if (account->frame != profiler->frame_number) {
        account->frame = profiler->frame_number;
        account->frame_ns = 0;
    }
    account->own_ns += spent_ns;
    account->frame_ns += spent_ns;
    if (account->frame_ns > profiler->frame.dearest_ns) {
        profiler->frame.dearest = account;
        profiler->frame.dearest_ns = account->frame_ns;
    }
}

/* Charges the time since the last lap. */
static void lap(luc_profiler *profiler)
{
    const luc_timed_span *span = innermost(profiler);
    const uint64_t spent_ns = now_ns(profiler) - profiler->lap_ns;
    profiler->lap_ns += spent_ns;
    profiler->frame.subsystem_ns[span->subsystem] += spent_ns;
    if (span->account)
        charge_account(profiler, span->account, spent_ns);
}

void luc_profiler_pause(luc_profiler *profiler)
{
    lap(profiler);
}

void luc_profiler_resume(luc_profiler *profiler)
{
    const uint64_t spent_ns = now_ns(profiler) - profiler->lap_ns;
    profiler->lap_ns += spent_ns;
    profiler->upkeep_ns += spent_ns;
}

/* It starts at the last lap. */
static luc_span_mark open_span(luc_profiler *profiler, luc_subsystem subsystem,
                               luc_account *account)
{
    const luc_span_mark mark = profiler->depth++;
    if (mark >= LUC_DEEPEST_SPANS)
        return mark;
    luc_account *outer = mark > 0 ? profiler->spans[mark - 1].account : NULL;
    profiler->spans[mark] = (luc_timed_span){subsystem, account ? account : outer, account != NULL,
                                             profiler->lap_ns, profiler->upkeep_ns};
    profiler->span_count++;
    if (account)
        account->open_count++;
    return mark;
}

static void trace_span(luc_profiler *profiler, const luc_timed_span *span)
{
    static const char *const categories[LUC_ACCOUNT_KIND_COUNT] = {"procedure", "built-in", "zone",
                                                                   "file"};
    const luc_account *account = span->is_accounts_own ? span->account : NULL;
    luc_trace_event event = {
        .name = account ? account->name : luc_subsystem_names[span->subsystem],
        .category = account ? categories[account->kind] : "subsystem",
        .start_ns = span->start_ns - profiler->start_ns,
        .length_ns = profiler->lap_ns - span->start_ns,
    };
    if (account && *account->path) {
        event.text_key = "file";
        event.text = account->path;
        event.number_key = "line";
        event.number = (uint64_t)account->line;
    }
    luc_trace_file_add(&profiler->trace, &event);
    luc_profiler_resume(profiler);
}

/* They end at the last lap. */
static void close_spans(luc_profiler *profiler, luc_span_mark mark)
{
    while (profiler->depth > mark) {
        if (--profiler->depth >= LUC_DEEPEST_SPANS)
            continue;
        const luc_timed_span *span = &profiler->spans[profiler->depth];
        const uint64_t length_ns = profiler->lap_ns - span->start_ns;
        if (span->is_accounts_own && --span->account->open_count == 0)
            span->account->total_ns += length_ns - (profiler->upkeep_ns - span->upkeep_before_ns);
        if (profiler->trace.stream && length_ns >= LUC_SHORTEST_TRACED_NS)
            trace_span(profiler, span);
    }
}

luc_span_mark luc_profiler_enter(luc_profiler *profiler, luc_subsystem subsystem)
{
    lap(profiler);
    return open_span(profiler, subsystem, NULL);
}

luc_span_mark luc_profiler_enter_account(luc_profiler *profiler, luc_account *account)
{
    lap(profiler);
    const luc_subsystem subsystem = account->kind == LUC_ACCOUNT_PROCEDURE ? LUC_TIME_SCRIPTS
                                    : account->kind == LUC_ACCOUNT_FILE
                                        ? LUC_TIME_LOADING
                                        : innermost(profiler)->subsystem;
    return open_span(profiler, subsystem, account);
}

static luc_span_mark call_by_name(luc_profiler *profiler, luc_account_kind kind, const char *name)
{
    luc_account *account = luc_accounts_find(&profiler->accounts, kind, name, "");
    account->calls++;
    return luc_profiler_enter_account(profiler, account);
}

luc_span_mark luc_profiler_enter_file(luc_profiler *profiler, const char *path)
{
    return call_by_name(profiler, LUC_ACCOUNT_FILE, path);
}

void luc_profiler_leave(luc_profiler *profiler, luc_span_mark mark)
{
    lap(profiler);
    close_spans(profiler, mark);
}

static bool is_zone(const luc_timed_span *span)
{
    return span->is_accounts_own && span->account->kind == LUC_ACCOUNT_ZONE;
}

void luc_profiler_begin_zone(luc_profiler *profiler, const char *name)
{
    call_by_name(profiler, LUC_ACCOUNT_ZONE, name);
}

/* Nothing is known of a span that was too deep to keep, so it is taken for a zone. */
void luc_profiler_end_zone(luc_profiler *profiler)
{
    if (profiler->depth > LUC_DEEPEST_SPANS || is_zone(innermost(profiler)))
        luc_profiler_leave(profiler, profiler->depth - 1);
}

void luc_profiler_switch(luc_profiler *profiler, luc_subsystem subsystem)
{
    for (const luc_timed_span *span = innermost(profiler); span > profiler->spans; span--) {
        if (!is_zone(span))
            return;
    }
    luc_profiler_leave(profiler, 0);
    open_span(profiler, subsystem, NULL);
}

static void rank_frame(luc_profiler *profiler)
{
    luc_timed_frame *worst = profiler->worst;
    size_t place = 0;
    while (place < LUC_WORST_FRAMES && worst[place].work_ns >= profiler->frame.work_ns)
        place++;
    if (place == LUC_WORST_FRAMES)
        return;
    memmove(&worst[place + 1], &worst[place], (LUC_WORST_FRAMES - 1 - place) * sizeof *worst);
    worst[place] = profiler->frame;
}

/* Every span has ended. */
static void begin_next_frame(luc_profiler *profiler, const char *ended_name)
{
    const luc_trace_event event = {
        .name = ended_name,
        .category = "frame",
        .start_ns = profiler->frame_start_ns - profiler->start_ns,
        .length_ns = profiler->lap_ns - profiler->frame_start_ns,
        .text_key = "level",
        .text = profiler->frame.level,
        .number_key = "tick",
        .number = profiler->frame.tick,
    };
    if (profiler->trace.stream)
        luc_trace_file_add(&profiler->trace, &event);
    profiler->frame = (luc_timed_frame){0};
    profiler->frame_number++;
    luc_profiler_resume(profiler);
    profiler->frame_start_ns = profiler->lap_ns;
    open_span(profiler, LUC_TIME_WAITING, NULL);
}

void luc_profiler_end_start_up(luc_profiler *profiler)
{
    luc_profiler_leave(profiler, 0);
    memcpy(profiler->start_up_ns, profiler->frame.subsystem_ns, sizeof profiler->start_up_ns);
    begin_next_frame(profiler, "start-up");
}

void luc_profiler_end_frame(luc_profiler *profiler, const luc_frame_label *label)
{
    luc_timed_frame *frame = &profiler->frame;
    luc_profiler_leave(profiler, 0);
    frame->tick = label->tick;
    snprintf(frame->level, sizeof frame->level, "%s", label->level);
    for (luc_subsystem subsystem = 0; subsystem < LUC_SUBSYSTEM_COUNT; subsystem++) {
        luc_histogram_add(&profiler->subsystems[subsystem], frame->subsystem_ns[subsystem]);
        if (subsystem < LUC_TIME_PRESENTING)
            frame->work_ns += frame->subsystem_ns[subsystem];
    }
    luc_histogram_add(&profiler->work, frame->work_ns);
    profiler->late_count += frame->work_ns > label->budget_ns;
    rank_frame(profiler);
    begin_next_frame(profiler, "frame");
}

/* Times some empty spans. The best round counts, as another program may have had the others. */
static void measure_spans(luc_profiler *profiler)
{
    enum {
        ROUNDS = 8,
        SPANS = 100
    };
    luc_account scratch = {.kind = LUC_ACCOUNT_PROCEDURE};
    uint64_t best_ns = UINT64_MAX;
    open_span(profiler, LUC_TIME_LOADING, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        const uint64_t before_ns = now_ns(profiler);
        for (int count = 0; count < SPANS; count++)
            luc_profiler_leave(profiler, luc_profiler_enter_account(profiler, &scratch));
        if (profiler->lap_ns - before_ns < best_ns)
            best_ns = profiler->lap_ns - before_ns;
    }
    close_spans(profiler, 0);
    profiler->ns_per_thousand_spans = best_ns * (1000 / SPANS);
    profiler->span_count = 0;
    profiler->frame = (luc_timed_frame){0};
}

luc_profiler *luc_profiler_create(luc_context *ctx, const luc_profiler_desc *desc, luc_error *err)
{
    luc_profiler *profiler = luc_alloc_zeroed(ctx, 1, sizeof *profiler, err);
    if (!profiler)
        return NULL;
    profiler->ctx = ctx;
    profiler->desc = *desc;
    luc_accounts_init(&profiler->accounts, ctx);
    measure_spans(profiler);
    if (desc->trace_path && !luc_trace_file_open(&profiler->trace, desc->trace_path, err)) {
        luc_profiler_destroy(profiler);
        return NULL;
    }
    profiler->start_ns = profiler->frame_start_ns = profiler->lap_ns = now_ns(profiler);
    open_span(profiler, LUC_TIME_LOADING, NULL);
    return profiler;
}

bool luc_profiler_finish(luc_profiler *profiler, luc_error *err)
{
    if (profiler->frame_number == 0)
        luc_profiler_end_start_up(profiler);
    luc_profiler_leave(profiler, 0);
    return luc_trace_file_close(&profiler->trace, err);
}

void luc_profiler_destroy(luc_profiler *profiler)
{
    if (!profiler)
        return;
    luc_trace_file_close(&profiler->trace, NULL);
    luc_accounts_free(&profiler->accounts);
    luc_free(profiler->ctx, profiler);
}
