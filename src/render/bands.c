#include "render/bands.h"

#include <stdatomic.h>

#include "base/context.h"

enum {
    /* For each pixel in a draw's bounds. */
    SPRITE_WORK = 4,
    SAMPLED_WORK = 8 * SPRITE_WORK,
    /* This much takes a desktop's core about as long as waking a thread does. */
    WORK_PER_THREAD = SPRITE_WORK << 19,
    /* Less damage is not worth weighing the draws for. */
    LEAST_SHARED_PIXELS = 1 << 15,
    /* Every band sets up again the draws that cross it. */
    LEAST_BAND_ROWS = 16
};

void luc_bands_init(luc_bands *bands, luc_context *ctx, size_t thread_count)
{
    bands->ctx = ctx;
    bands->thread_limit =
        thread_count ? luc_min_size(thread_count, LUC_MAX_THREADS) : luc_crew_usual_size();
    luc_crew_init(&bands->crew);
}

void luc_bands_free(luc_bands *bands)
{
    luc_crew_free(&bands->crew);
    luc_free(bands->ctx, bands->positions);
}

bool luc_bands_reserve(luc_bands *bands, size_t capacity, luc_error *err)
{
    if (bands->thread_limit == 1 || capacity <= bands->capacity)
        return true;
    uint32_t *positions = luc_resize(bands->ctx, bands->positions, capacity,
                                     (bands->thread_limit - 1) * sizeof *positions, err);
    if (!positions)
        return false;
    bands->positions = positions;
    bands->capacity = capacity;
    return true;
}

static uint32_t pixels_in(luc_rect rect)
{
    return (uint32_t)rect.width * (uint32_t)rect.height;
}

/* A rough guess, which decides only how many threads wake. Outlines count for nothing. */
static uint64_t work_of(const luc_command *command)
{
    static const uint8_t per_pixel[LUC_COMMAND_PASS + 1] = {
        [LUC_COMMAND_SPRITE] = SPRITE_WORK,      [LUC_COMMAND_CANVAS] = SPRITE_WORK,
        [LUC_COMMAND_FILL] = SPRITE_WORK / 4,    [LUC_COMMAND_DISC] = SPRITE_WORK / 4,
        [LUC_COMMAND_POLYGON] = SPRITE_WORK / 4, [LUC_COMMAND_HAZE] = 2 * SPRITE_WORK,
        [LUC_COMMAND_TEXT] = SPRITE_WORK,        [LUC_COMMAND_GLYPHS] = 2 * SPRITE_WORK,
        [LUC_COMMAND_LIGHT] = 2 * SPRITE_WORK,   [LUC_COMMAND_PASS] = SAMPLED_WORK,
    };
    return (uint64_t)pixels_in(command->bounds) *
           (command->pose & LUC_WARPED ? SAMPLED_WORK : per_pixel[command->kind]);
}

size_t luc_bands_count_threads(const luc_bands *bands, const luc_draw_list *list,
                               const luc_damage *damage)
{
    if (bands->thread_limit == 1)
        return 1;
    uint64_t damaged = 0;
    for (size_t index = 0; index < damage->count; index++)
        damaged += pixels_in(damage->rects[index]);
    if (damaged < LEAST_SHARED_PIXELS)
        return 1;

    /* The damage is taken to have its even share of the whole frame's work. */
    const uint64_t per_thread = (uint64_t)WORK_PER_THREAD * pixels_in(damage->frame) / damaged;
    const uint64_t enough = per_thread * bands->thread_limit;
    uint64_t work = 0;
    for (size_t index = 0; index < list->tape.count && work < enough; index++)
        work += work_of(&list->tape.commands[index]);
    return (size_t)luc_clamp64((int64_t)(work / per_thread), 1, (int32_t)bands->thread_limit);
}

typedef struct sharing {
    const luc_bands *bands;
    const luc_band_job *job;
    _Atomic int32_t next_row;
    int32_t end_row;
} sharing;

/* Bands start tall, so that they are few, and shrink, so that the threads finish together. */
static bool take_band(sharing *share, luc_rect *band)
{
    const int32_t divisor = 2 * (int32_t)share->job->thread_count;
    int32_t top = atomic_load_explicit(&share->next_row, memory_order_relaxed);
    int32_t height;
    do {
        if (top >= share->end_row)
            return false;
        height = luc_max((share->end_row - top) / divisor / LEAST_BAND_ROWS, 1) * LEAST_BAND_ROWS;
    } while (!atomic_compare_exchange_weak_explicit(&share->next_row, &top, top + height,
                                                    memory_order_relaxed, memory_order_relaxed));
    *band = (luc_rect){0, top, share->job->damage->frame.width, height};
    return true;
}

static void paint_bands(void *user, size_t hand)
{
    sharing *share = user;
    const luc_band_job *job = share->job;
    uint32_t *positions = hand == 0 ? job->list->positions
                                    : share->bands->positions + (hand - 1) * share->bands->capacity;
    for (luc_rect band; take_band(share, &band);) {
        for (size_t index = 0; index < job->damage->count; index++) {
            const luc_rect area = luc_rect_intersect(band, job->damage->rects[index]);
            if (!luc_rect_is_empty(area))
                job->repaint(job->renderer, area, positions);
        }
    }
}

void luc_bands_paint(luc_bands *bands, const luc_band_job *job)
{
    luc_rect all = job->damage->rects[0];
    for (size_t index = 1; index < job->damage->count; index++)
        all = luc_rect_union(all, job->damage->rects[index]);
    sharing share = {bands, job, all.y, all.y + all.height};
    luc_crew_run(&bands->crew, job->thread_count, paint_bands, &share);
}
