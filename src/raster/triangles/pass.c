/* A pass from its beginning to its end. */
#include "base/context.h"
#include "raster/triangles/assemble.h"

static void drop_from(luc_passes *passes, luc_pass_mark mark)
{
    passes->vertices.count = mark.vertex;
    passes->corners.count = 3 * mark.triangle;
    passes->runs.count = mark.run;
}

void luc_pass_abandon(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    canvas->lacks_pass_memory = false;
    if (!passes || !passes->is_open)
        return;
    drop_from(passes, passes->open.start);
    passes->is_open = false;
}

static void abandon_unended(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    if (passes->is_open && !passes->has_warned) {
        luc_log(canvas->ctx, LUC_LOG_WARNING,
                "a pass of triangles was not drawn, because luc_pass_end was not called");
        passes->has_warned = true;
    }
    luc_pass_abandon(canvas);
}

static void clear(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    abandon_unended(canvas);
    drop_from(passes, (luc_pass_mark){0, 0, 0});
    passes->blocks.count = 0;
    passes->widest = 0;
    passes->recorded_triangles = 0;
    passes->next_record = &passes->records;
}

static void destroy(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    while (passes->records) {
        luc_pass_record *record = passes->records;
        passes->records = record->next;
        luc_free(canvas->ctx, record);
    }
    void *const blocks[] = {passes->placed.items,
                            passes->vertices.items,
                            passes->corners.items,
                            passes->runs.items,
                            passes->blocks.items,
                            passes->depths.items,
                            passes};
    for (size_t index = 0; index < LUC_COUNT_OF(blocks); index++)
        luc_free(canvas->ctx, blocks[index]);
}

static luc_passes *passes_for(luc_canvas *canvas)
{
    if (canvas->passes)
        return luc_passes_of(canvas);
    luc_passes *passes = luc_alloc_zeroed(canvas->ctx, 1, sizeof *passes, NULL);
    canvas->lacks_pass_memory = !passes;
    if (!passes)
        return NULL;
    passes->keeper = (luc_pass_keeper){clear, luc_passes_settle, destroy};
    passes->ctx = canvas->ctx;
    passes->next_record = &passes->records;
    canvas->passes = &passes->keeper;
    return passes;
}

void *luc_passes_grow(luc_passes *passes, void *items, size_t *capacity, size_t count,
                      size_t item_bytes)
{
    void *grown =
        count < UINT32_MAX ? luc_grow(passes->ctx, items, capacity, count, item_bytes, NULL) : NULL;
    if (grown)
        return grown;
    luc_error_set(luc_passes_fail(passes), LUC_ERR_MEMORY,
                  "out of memory: a pass has no room to go on after %zu triangles",
                  passes->corners.count / 3 - passes->open.start.triangle);
    return items;
}

void luc_pass_begin(luc_canvas *canvas, const luc_pass_desc *desc)
{
    static const luc_pass_desc usual;
    desc = desc ? desc : &usual;
    luc_passes *passes = passes_for(canvas);
    if (!passes)
        return;
    if (canvas->tape)
        abandon_unended(canvas);
    else
        clear(canvas);

    passes->open =
        (luc_open_pass){.clip = luc_rect_clip(canvas->clip, luc_pass_area(desc, canvas->size)),
                        .order = canvas->order,
                        .start = luc_passes_mark(passes),
                        .transform = luc_transform_combine(NULL, NULL)};
    passes->is_open = true;
    passes->covered = (luc_rect){0, 0, 0, 0};
    luc_pass_describe(canvas, desc);
}

void luc_pass_describe(luc_canvas *canvas, const luc_pass_desc *desc)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || luc_rect_is_empty(passes->open.clip))
        return;
    luc_open_pass *pass = &passes->open;
    pass->fog = desc->fog;
    pass->dither = desc->dither;
    pass->has_placing = pass->has_exposure = false;
    pass->has_failed =
        !luc_lens_make(&pass->lens, desc, luc_pass_area(desc, canvas->size), &passes->error);
    pass->sky = luc_sky_make(desc, &pass->lens);
    pass->tone = luc_tone_make(&pass->sky, &pass->material);
}

bool luc_pass_end(luc_canvas *canvas, luc_error *err)
{
    luc_passes *passes = luc_passes_of(canvas);
    if (canvas->lacks_pass_memory) {
        luc_pass_abandon(canvas);
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory: no room to begin a pass");
    }
    if (!luc_pass_is_open(canvas)) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot end a pass: none has begun on this canvas");
        return luc_error_suggest(err, "call luc_pass_begin before drawing triangles");
    }
    if (!luc_passes_flush(passes) || !luc_passes_submit(passes, canvas)) {
        if (err)
            *err = passes->error;
        luc_pass_abandon(canvas);
        return false;
    }
    passes->is_open = false;
    return true;
}

bool luc_pass_is_open(const luc_canvas *canvas)
{
    return canvas->passes ? luc_passes_of(canvas)->is_open : canvas->lacks_pass_memory;
}

void luc_pass_fail(luc_canvas *canvas, const luc_error *cause)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (passes)
        *luc_passes_fail(passes) = *cause;
}

const luc_error *luc_pass_failure(const luc_canvas *canvas)
{
    const luc_passes *passes = luc_passes_of(canvas);
    return passes && passes->is_open && passes->open.has_failed ? &passes->error : NULL;
}

void luc_pass_swap_memory(luc_canvas *one, luc_canvas *other)
{
    luc_pass_keeper *const kept = one->passes;
    one->passes = other->passes;
    other->passes = kept;
}

void luc_pass_set_transform(luc_canvas *canvas, const luc_transform *transform)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || !luc_passes_flush(passes))
        return;
    passes->open.transform = luc_transform_combine(transform, NULL);
    passes->open.has_placing = passes->open.has_exposure = false;
}

luc_transform luc_pass_transform(const luc_canvas *canvas)
{
    const luc_passes *passes = luc_passes_if_drawing(canvas);
    return luc_transform_combine(passes ? &passes->open.transform : NULL, NULL);
}

void luc_pass_set_material(luc_canvas *canvas, const luc_material *material)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || !luc_passes_flush(passes))
        return;
    luc_open_pass *pass = &passes->open;
    pass->material = material ? *material : (luc_material){.color = 0};
    if ((unsigned)pass->material.shading > LUC_SHADING_UNLIT ||
        (unsigned)pass->material.blend > LUC_BLEND_MULTIPLY)
        luc_error_set(luc_passes_fail(passes), LUC_ERR_ARGUMENT,
                      "a material's shading, %d, is no luc_shading, or its blend, %d, no luc_blend",
                      (int)pass->material.shading, (int)pass->material.blend);
    pass->tone = luc_tone_make(&pass->sky, &pass->material);
}

luc_material luc_pass_material(const luc_canvas *canvas)
{
    const luc_passes *passes = luc_passes_if_drawing(canvas);
    return passes ? passes->open.material : (luc_material){.color = 0};
}

bool luc_pass_may_show(luc_canvas *canvas, luc_box box)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    return passes && luc_passes_judge_box(passes, box) != LUC_SHOWS_NOTHING;
}

int64_t luc_pass_remoteness(luc_canvas *canvas, luc_vector point)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    return passes ? luc_view_point(luc_pass_placing(&passes->open), point).z : 0;
}

luc_pass_work luc_pass_work_done(const luc_canvas *canvas)
{
    const luc_passes *passes = luc_passes_of(canvas);
    if (!passes)
        return (luc_pass_work){0, 0, 0, 0};
    const luc_pass_mark start = passes->open.start, end = luc_passes_mark(passes);
    luc_pass_work work = passes->open.work;
    work.triangles = end.triangle - luc_min_size(start.triangle, end.triangle);
    work.used_bytes = end.vertex * sizeof(luc_screen_vertex) + end.triangle * 3 * sizeof(uint32_t) +
                      end.run * sizeof(luc_finish_run);
    return work;
}
