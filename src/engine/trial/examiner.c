#include "engine/trial/examiner.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/rect.h"
#include "engine/engine.h"
#include "engine/trial/plan.h"

enum {
    MOST_ADVISED_VALUES = 8,
    MOST_FRAMES_MIB = 256 /* Of one test. They wait in a temporary file. */
};

void luc_verdict_add(luc_verdict *verdict, const char *format, ...)
{
    const size_t used_bytes = strlen(verdict->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(verdict->text + used_bytes, sizeof verdict->text - used_bytes, format, arguments);
    va_end(arguments);
}

static void begin_sight(luc_examiner *examiner, luc_sight_kind kind, size_t size_bytes)
{
    const luc_sight sight = {kind, (uint32_t)examiner->next_check, size_bytes};
    fwrite(&sight, sizeof sight, 1, examiner->sights);
}

static void end_sight(luc_examiner *examiner, size_t size_bytes)
{
    static const char padding[sizeof(luc_sight)];
    fwrite(padding, 1, sizeof padding - size_bytes % sizeof padding, examiner->sights);
    fflush(examiner->sights);
}

void luc_examiner_write(luc_examiner *examiner, luc_sight_kind kind, const void *bytes,
                        size_t size_bytes)
{
    begin_sight(examiner, kind, size_bytes);
    fwrite(bytes, 1, size_bytes, examiner->sights);
    end_sight(examiner, size_bytes);
}

static const luc_pixel *row_of(const luc_bitmap *bitmap, int32_t y)
{
    return bitmap->pixels + (size_t)y * bitmap->stride_bytes / sizeof(luc_pixel);
}

static bool take_picture(luc_engine *engine, luc_bitmap *picture)
{
    luc_error err;
    if (luc_engine_take_picture(engine, false, picture, &err))
        return true;
    luc_engine_fail(engine, &err);
    return false;
}

static void refuse_more_frames(luc_engine *engine)
{
    luc_error err;
    luc_error_set(&err, LUC_ERR_LIMIT, "a test's frames take at most %d MiB", MOST_FRAMES_MIB);
    luc_error_suggest(&err, "split the test, or compare rectangles");
    luc_engine_fail(engine, &err);
}

static void look_at_frame(luc_examiner *examiner, luc_engine *engine, const luc_check *check)
{
    luc_bitmap picture;
    if (examiner->skips_draws || !take_picture(engine, &picture))
        return;
    const luc_rect whole = {0, 0, picture.width, picture.height};
    luc_rect area = check->area.width ? check->area : whole;
    if (!luc_rect_contains(whole, area))
        area = (luc_rect){0};
    const luc_sight_frame frame = {{whole.width, whole.height}, {area.width, area.height}};
    const size_t row_bytes = (size_t)area.width * sizeof(luc_pixel);
    const size_t size_bytes = sizeof frame + row_bytes * (size_t)area.height;
    examiner->frames_bytes += size_bytes;
    if (examiner->frames_bytes > (size_t)MOST_FRAMES_MIB << 20) {
        refuse_more_frames(engine);
        return;
    }
    begin_sight(examiner, LUC_SIGHT_CHECK, size_bytes);
    fwrite(&frame, sizeof frame, 1, examiner->sights);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        fwrite(row_of(&picture, y) + area.x, 1, row_bytes, examiner->sights);
    end_sight(examiner, size_bytes);
}

static void make_check(luc_examiner *examiner, luc_engine *engine, const luc_check *check)
{
    luc_verdict verdict = {""};
    if (check->kind == LUC_CHECK_FRAME) {
        look_at_frame(examiner, engine, check);
        return;
    }
    if (check->kind == LUC_CHECK_SOUND)
        luc_verdict_add(&verdict, "%016" PRIx64, luc_playback_hash(engine->playback));
    else if (check->kind == LUC_CHECK_ASSERT && examiner->assess)
        examiner->assess(examiner->script, check->text, &verdict);
    else if (check->kind == LUC_CHECK_ASSERT)
        luc_assess_kept_value(engine, check->text, &verdict);
    luc_examiner_write(examiner, LUC_SIGHT_CHECK, verdict.text, strlen(verdict.text));
}

bool luc_examiner_skips_draw(luc_engine *engine, void *user)
{
    (void)engine;
    return ((const luc_examiner *)user)->skips_draws;
}

static bool is_well(const luc_engine *engine)
{
    return !engine->is_halted && engine->failure.code == LUC_OK;
}

void luc_examiner_look(luc_engine *engine, void *user)
{
    luc_examiner *examiner = user;
    alarm(examiner->timeout_seconds);
    const luc_plan *plan = examiner->plan;
    const int64_t tick_count = (int64_t)engine->ticks_done;
    examiner->summary->has_started = true;
    examiner->summary->tick_count = tick_count;
    for (; examiner->next_check < plan->check_count && is_well(engine) &&
           plan->checks[examiner->next_check].tick <= tick_count;
         examiner->next_check++)
        make_check(examiner, engine, &plan->checks[examiner->next_check]);
}

static bool is_plain_text(const char *text)
{
    return strlen(text) <= 60 && !strpbrk(text, "\"\r\n");
}

/* The level and the store say how far the player got, and outlive changes to the art. */
static void advise(luc_examiner *examiner, const luc_engine *engine)
{
    luc_verdict lines = {""};
    const luc_level *level = luc_engine_level(engine);
    if (level && is_plain_text(level->name))
        luc_verdict_add(&lines, "assert LevelName = \"%s\"\n", level->name);
    const luc_store *store = luc_engine_store(engine);
    const char *name = luc_store_next(store, NULL);
    for (int32_t count = 0; name && count < MOST_ADVISED_VALUES;
         name = luc_store_next(store, name)) {
        const luc_datum datum = luc_store_get(store, name);
        if (!is_plain_text(name))
            continue;
        count++;
        if (datum.type == LUC_DATUM_WHOLE)
            luc_verdict_add(&lines, "assert Store(\"%s\") = %d\n", name, (int)datum.number);
        else if (datum.type == LUC_DATUM_FLAG)
            luc_verdict_add(&lines, "assert %sStore(\"%s\")\n", datum.number != 0 ? "" : "Not ",
                            name);
        else if (datum.type == LUC_DATUM_TEXT && is_plain_text(datum.text))
            luc_verdict_add(&lines, "assert Store(\"%s\") = \"%s\"\n", name, datum.text);
    }
    luc_examiner_write(examiner, LUC_SIGHT_ADVICE, lines.text, strlen(lines.text));
}

static uint64_t hash_last_frame(luc_engine *engine)
{
    luc_bitmap picture = {NULL};
    uint64_t hash = LUC_HASH_START;
    take_picture(engine, &picture);
    for (int32_t y = 0; y < picture.height; y++)
        hash = luc_hash_words(hash, row_of(&picture, y), (size_t)picture.width);
    return hash;
}

void luc_examiner_finish(luc_engine *engine)
{
    luc_examiner *examiner = engine->host->examiner;
    if (!examiner)
        return;
    const luc_replaying *replaying = engine->replaying;
    const char *path = replaying->replay->path;
    examiner->summary->is_refused = replaying->difference.code != LUC_OK ||
                                    strncmp(engine->failure.message, path, strlen(path)) == 0;
    if (!is_well(engine))
        return;
    examiner->summary->has_quit = engine->is_quitting;
    luc_error err;
    luc_stashed state = {0};
    if (luc_snapshot_take_to_compare(engine, &state, &err))
        luc_examiner_write(examiner, LUC_SIGHT_STATE, state.bytes, state.size_bytes);
    else
        luc_examiner_write(examiner, LUC_SIGHT_NO_STATE, err.message, strlen(err.message));
    luc_free(engine->ctx, state.bytes);
    if (examiner->assess)
        advise(examiner, engine);
    examiner->summary->last_frame_hash = hash_last_frame(engine);
}
