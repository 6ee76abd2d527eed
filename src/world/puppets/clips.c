/* Which clip a puppet plays. It is started only when that changes, so what a game does to the
 * figure itself lasts until then. */
#include <string.h>

#include "world/activity.h"
#include "world/puppets/puppet.h"

typedef struct choice {
    int32_t clip;
    bool once, is_still;
} choice;

static choice choose_for(const luc_model *model, luc_activity activity)
{
    for (const char *const *name = luc_activity_names(activity); *name; name++) {
        const int32_t clip = luc_model_find_clip(model, *name, NULL);
        if (clip >= 0)
            return (choice){clip, .once = !strcmp(*name, "jump") || !strcmp(*name, "pull")};
    }
    int32_t stride = luc_model_find_clip(model, "walk", NULL);
    stride = stride < 0 ? luc_model_find_clip(model, "run", NULL) : stride;
    if (stride >= 0)
        return (choice){stride, .is_still = true};
    return (choice){.clip = luc_model_clip_count(model) ? 0 : -1};
}

static void play(const luc_puppet *puppet, choice chosen)
{
    luc_figure_play(puppet->figure, chosen.clip,
                    &(luc_clip_desc){.once = chosen.once,
                                     .fade_ms = puppet->is_new ? 0 : puppet->desc.fade_ms});
    if (chosen.is_still)
        luc_figure_set_speed(puppet->figure, 0);
}

bool luc_puppet_can_play(const luc_record *record, const char *name, luc_error *err)
{
    return luc_model_find_clip(record->puppet->figure->model, name, err) >= 0;
}

/* -1 if the game plays none, or one that only an earlier model had. */
static int32_t played_clip(const luc_world *world, const luc_record *record)
{
    const luc_word_id name = record->animator.played;
    return name ? luc_model_find_clip(record->puppet->figure->model, luc_word_text(world, name),
                                      NULL)
                : -1;
}

void luc_puppet_start_clip(const luc_world *world, const luc_record *record)
{
    const luc_animator *animator = &record->animator;
    const luc_model *model = record->puppet->figure->model;
    const int32_t played = played_clip(world, record);
    play(record->puppet, played >= 0 ? (choice){played, .once = !animator->loops}
                                     : choose_for(model, (luc_activity)animator->activity));
}

/* Rounded up, so that a clip of a whole number of ticks ends on time. */
static int64_t tick_us(const luc_world *world)
{
    return luc_ceil_div(1000000, world->info.tick_rate_hz);
}

static const luc_layer *playing(const luc_figure *figure)
{
    return &figure->layers[figure->layer_count - 1];
}

/* While its clip waits, fades go on. */
static void advance(const luc_world *world, const luc_puppet *puppet, bool clip_waits)
{
    luc_figure *figure = puppet->figure;
    const luc_fixed speed = luc_figure_speed(figure);
    luc_figure_set_speed(figure, clip_waits ? 0 : speed);
    luc_figure_advance(figure, tick_us(world) * puppet->desc.pose_ticks);
    luc_figure_set_speed(figure, speed);
}

/* Where one clip stands in for both, it carries on; but each jump is a new one. */
static void change_activity(const luc_puppet *puppet, luc_activity before, luc_activity now)
{
    const choice old = choose_for(puppet->figure->model, before);
    const choice next = choose_for(puppet->figure->model, now);
    if (next.clip != luc_figure_clip(puppet->figure) ||
        next.once != playing(puppet->figure)->once || next.is_still != old.is_still ||
        (now == LUC_JUMPING && next.once))
        play(puppet, next);
}

bool luc_puppet_update(const luc_world *world, luc_record *record)
{
    luc_puppet *puppet = record->puppet;
    luc_figure *figure = puppet->figure;
    luc_animator *animator = &record->animator;
    const luc_activity before = (luc_activity)animator->activity;
    const luc_activity now = luc_activity_of(world, record);
    const bool rests_on_ladder =
        now == LUC_CLIMBING && !animator->played && luc_vector_is_zero(record->state.velocity);
    const bool moves_on = world->info.tick % puppet->desc.pose_ticks == 0;
    if (moves_on)
        advance(world, puppet, rests_on_ladder || animator->is_fresh);
    animator->is_fresh = false;
    animator->activity = (uint8_t)now;
    /* It is left at rest if a new export of its model lacks the clip that it had. */
    if (luc_figure_clip(figure) < 0 && luc_model_clip_count(figure->model) > 0)
        luc_puppet_start_clip(world, record);
    else if (now != before && played_clip(world, record) < 0)
        change_activity(puppet, before, now);
    if (moves_on || puppet->is_new)
        luc_puppet_follow(world, record);
    puppet->is_new = false;
    return animator->played && !animator->loops &&
           (luc_figure_is_done(figure) || !playing(figure)->once);
}

int32_t luc_puppet_ticks_left(const luc_world *world, const luc_record *record)
{
    const luc_figure *figure = record->puppet->figure;
    const luc_layer *layer = playing(figure);
    if (layer->clip < 0 || layer->speed == 0)
        return 0;
    const int64_t end = figure->model->clips[layer->clip].duration_us * LUC_FIXED_ONE;
    const int64_t ticks = luc_ceil_div(layer->speed < 0 ? layer->clock : end - layer->clock,
                                       tick_us(world) * luc_fixed_abs(layer->speed));
    return luc_clamp64(luc_max64(ticks, 1) + record->animator.is_fresh, 0, INT32_MAX);
}
