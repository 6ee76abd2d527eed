/* A figure's clips and fades. */
#include "model/figure.h"

#include <string.h>

luc_figure *luc_figure_create(luc_context *ctx, const luc_model *model, luc_error *err)
{
    if (!model) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot make a figure without a model");
        return NULL;
    }
    luc_figure *figure = luc_alloc_zeroed(ctx, 1, sizeof *figure, err);
    if (!figure)
        return NULL;
    figure->ctx = ctx;
    figure->model = model;
    luc_figure_play(figure, -1, NULL);
    figure->pose = luc_pose_create(ctx, model, err);
    if (!figure->pose) {
        luc_figure_destroy(figure);
        return NULL;
    }
    return figure;
}

void luc_figure_destroy(luc_figure *figure)
{
    if (!figure)
        return;
    luc_free(figure->ctx, figure->pose);
    luc_free(figure->ctx, figure->tweaks);
    luc_free(figure->ctx, figure);
}

const luc_model *luc_figure_model(const luc_figure *figure)
{
    return figure->model;
}

double luc_ramp_share(const luc_ramp *ramp)
{
    return ramp->elapsed_us < ramp->length_us ? (double)ramp->elapsed_us / (double)ramp->length_us
                                              : 1;
}

static int64_t last_clock(const luc_layer *layer, const luc_model *model)
{
    return layer->clip < 0 ? 0 : model->clips[layer->clip].duration_us * LUC_FIXED_ONE;
}

void luc_layer_settle(luc_layer *layer, const luc_model *model)
{
    const int64_t end = last_clock(layer, model);
    if (layer->once || end == 0)
        layer->clock = luc_min64(luc_max64(layer->clock, 0), end);
    else if (layer->clock < 0 || layer->clock >= end)
        layer->clock -= luc_floor_div(layer->clock, end) * end;
}

/* A layer that has faded in hides all that are before it. */
static void drop_hidden_layers(luc_figure *figure)
{
    size_t first = figure->layer_count - 1;
    while (first > 0 &&
           figure->layers[first].fade.elapsed_us < figure->layers[first].fade.length_us)
        first--;
    figure->layer_count -= first;
    memmove(figure->layers, figure->layers + first, figure->layer_count * sizeof *figure->layers);
    figure->layers[0].fade = (luc_ramp){0, 0};
}

static const luc_layer *newest(const luc_figure *figure)
{
    return &figure->layers[figure->layer_count - 1];
}

void luc_figure_play(luc_figure *figure, int32_t clip, const luc_clip_desc *desc)
{
    const luc_clip_desc wanted = desc ? *desc : (luc_clip_desc){.once = false};
    const luc_model *model = figure->model;
    luc_layer layer = {
        .clip = luc_model_clip_name(model, clip) ? clip : -1,
        .once = wanted.once,
        .speed = wanted.speed ? luc_clamp(wanted.speed, -LUC_FASTEST_CLIP, LUC_FASTEST_CLIP)
                              : LUC_FIXED_ONE,
        .clock = wanted.start_ms * LUC_CLOCK_MS,
        .fade.length_us = INT64_C(1000) * luc_max(wanted.fade_ms, 0),
    };
    if (layer.speed < 0 && wanted.start_ms == 0)
        layer.clock = last_clock(&layer, model);
    luc_layer_settle(&layer, model);

    /* A layer that has not begun to show is replaced. With no room left, the newest is one. */
    if (figure->layer_count > 1 && newest(figure)->fade.elapsed_us == 0)
        figure->layer_count--;
    figure->layers[figure->layer_count++] = layer;
    drop_hidden_layers(figure);
}

void luc_figure_advance(luc_figure *figure, int64_t time_us)
{
    /* With the limit on speed, this keeps the clock within 63 bits. */
    time_us = luc_min64(luc_max64(time_us, 0), INT64_C(1000000) * LUC_LONGEST_CLIP_S);
    for (size_t index = 0; index < figure->layer_count; index++) {
        luc_layer *layer = &figure->layers[index];
        layer->clock += time_us * layer->speed;
        luc_layer_settle(layer, figure->model);
        if (index < LUC_MAX_LAYERS - 1)
            layer->fade.elapsed_us += time_us;
    }
    drop_hidden_layers(figure);
    luc_figure_advance_reaches(figure, time_us);
}

int32_t luc_figure_clip(const luc_figure *figure)
{
    return newest(figure)->clip;
}

int32_t luc_figure_time_ms(const luc_figure *figure)
{
    const luc_layer *layer = newest(figure);
    if (layer->clock == last_clock(layer, figure->model))
        return luc_model_clip_duration_ms(figure->model, layer->clip);
    return (int32_t)(layer->clock / LUC_CLOCK_MS);
}

void luc_figure_set_time_ms(luc_figure *figure, int32_t time_ms)
{
    luc_layer *layer = &figure->layers[figure->layer_count - 1];
    layer->clock = time_ms * LUC_CLOCK_MS;
    luc_layer_settle(layer, figure->model);
}

luc_fixed luc_figure_speed(const luc_figure *figure)
{
    return newest(figure)->speed;
}

void luc_figure_set_speed(luc_figure *figure, luc_fixed speed)
{
    figure->layers[figure->layer_count - 1].speed =
        luc_clamp(speed, -LUC_FASTEST_CLIP, LUC_FASTEST_CLIP);
}

bool luc_figure_is_done(const luc_figure *figure)
{
    const luc_layer *layer = newest(figure);
    return layer->once && layer->clock == (layer->speed < 0 ? 0 : last_clock(layer, figure->model));
}
