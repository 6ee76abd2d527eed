/* Loading the models that a recipe names, and finding its clips. */
#include <string.h>

#include "bake/recipe.h"
#include "config/values.h"
#include "formats/gltf/gltf.h"
#include "model/model.h"
#include "vfs/name.h"

/* Whatever a file's units are, fixed point has bits enough for a model of this size. */
enum {
    WORKING_SIZE = LUC_FIXED(8)
};

typedef struct clip_list {
    luc_bake_clip *items;
    size_t count;
} clip_list;

static luc_model *load_model(const luc_subject *subject, const char *path, luc_error *err)
{
    luc_gltf *gltf = luc_gltf_load(subject->ctx, path, err);
    luc_model *model = NULL;
    if (gltf &&
        (!subject->check_file || luc_gltf_visit_files(gltf, subject->check_file, subject->user))) {
        model = luc_model_create(subject->ctx, luc_gltf_source(gltf),
                                 &(luc_model_desc){.size = WORKING_SIZE}, err);
        if (!model)
            luc_error_prefix(err, "%s", path);
    }
    luc_gltf_destroy(gltf);
    return model;
}

/* An item is in the same units as the model's file. */
static bool hold_item(luc_subject *subject, size_t index, const char *text, luc_error *err)
{
    const char *equals = strchr(text, '=');
    const char *name = luc_arena_text(&subject->arena, text, (size_t)(equals - text), err);
    const int32_t bone = name ? luc_model_find_bone(subject->model, name, err) : -1;
    const luc_model *item = subject->items[index] =
        bone >= 0 ? load_model(subject, equals + 1, err) : NULL;
    if (!item)
        return false;
    const luc_matrix scaling =
        luc_matrix_scaling(subject->scale / item->root.x_axis.x, (luc_triple){0, 0, 0});
    const luc_transform grip = luc_matrix_to_transform(&scaling);
    return luc_figure_hold(subject->figure, bone, item, &grip, err);
}

int32_t luc_subject_find_clip(const luc_model *model, const char *text, luc_error *err)
{
    int64_t clip = luc_model_find_clip(model, text, err);
    if (clip < 0)
        luc_parse_integer(text, 0, luc_model_clip_count(model) - 1, &clip, NULL);
    return (int32_t)clip;
}

/* Cuts off the first item of a list. A clip's name may have commas of its own, so the longest start
 * that names one is tried first. */
static char *cut_item(const luc_model *model, char **rest)
{
    char *item = *rest + strspn(*rest, " ");
    char *end = item + strlen(item);
    for (; end > item; end--) {
        const char mark = *end;
        *end = '\0';
        const bool is_name = strchr(",=", mark) && luc_model_find_clip(model, item, NULL) >= 0;
        *end = mark;
        if (is_name)
            break;
    }
    end += strcspn(end, ",");
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return item;
}

static bool add_clip(const luc_model *model, clip_list *list, char *item, luc_error *err)
{
    char *equals = luc_model_find_clip(model, item, NULL) < 0 ? strrchr(item, '=') : NULL;
    if (equals)
        *equals = '\0';
    const int32_t clip = luc_subject_find_clip(model, item, err);
    list->items[list->count++] = (luc_bake_clip){clip, equals ? equals + 1 : NULL};
    return clip >= 0;
}

/* By its old name or its new one. */
static bool mark_once(const luc_model *model, clip_list *list, char *item, luc_error *err)
{
    const int32_t clip = luc_subject_find_clip(model, item, err);
    bool is_found = false;
    for (luc_bake_clip *each = list->items; each < list->items + list->count; each++) {
        if ((clip >= 0 && each->clip == clip) ||
            (each->name && luc_name_compare(each->name, item) == 0))
            is_found = each->once = true;
    }
    return is_found ||
           (clip >= 0 &&
            luc_error_set(err, LUC_ERR_ARGUMENT,
                          "'%s' is to play once, but is not among the clips to bake", item));
}

static bool for_each_item(luc_subject *subject, clip_list *list, const luc_recipe_list *texts,
                          bool (*take)(const luc_model *, clip_list *, char *, luc_error *),
                          luc_error *err)
{
    for (size_t index = 0; index < texts->count; index++) {
        const char *text = texts->items[index];
        char *rest = luc_arena_text(&subject->arena, text, strlen(text), err);
        do {
            if (!rest || !take(subject->model, list, cut_item(subject->model, &rest), err))
                return false;
        } while (rest);
    }
    return true;
}

static bool choose_clips(luc_subject *subject, const luc_recipe *recipe, luc_error *err)
{
    const int32_t clip_count = luc_model_clip_count(subject->model);
    size_t most = (size_t)clip_count + 1 + recipe->clips.count;
    for (size_t index = 0; index < recipe->clips.count; index++) {
        for (const char *at = recipe->clips.items[index]; *at; at++)
            most += *at == ',';
    }
    clip_list list = {luc_arena_alloc(&subject->arena, most, sizeof *list.items, err), 0};
    if (!list.items)
        return false;
    if (recipe->has_still)
        list.items[list.count++].clip = -1;
    for (int32_t clip = 0; !recipe->has_still && !recipe->clips.count && clip < clip_count; clip++)
        list.items[list.count++].clip = clip;
    const bool is_chosen = for_each_item(subject, &list, &recipe->clips, add_clip, err) &&
                           for_each_item(subject, &list, &recipe->once, mark_once, err);
    subject->desc.clips = list.items;
    subject->desc.clip_count = list.count;
    return is_chosen;
}

bool luc_subject_load(luc_subject *subject, const char *path, const luc_recipe *recipe,
                      luc_error *err)
{
    subject->arena.ctx = subject->ctx;
    subject->model = load_model(subject, path, err);
    if (!subject->model)
        return false;
    subject->scale = subject->model->root.x_axis.x;
    subject->desc = recipe->desc;
    if (recipe->desc.pixels_per_unit)
        subject->desc.pixels_per_unit =
            luc_max(luc_nearest(recipe->desc.pixels_per_unit / subject->scale), 1);

    subject->figure = luc_figure_create(subject->ctx, subject->model, err);
    bool is_loaded = subject->figure && choose_clips(subject, recipe, err);
    for (size_t index = 0; is_loaded && index < recipe->held.count; index++)
        is_loaded = hold_item(subject, index, recipe->held.items[index], err);
    return is_loaded || luc_error_prefix(err, "%s", path);
}

void luc_subject_free(luc_subject *subject)
{
    luc_figure_destroy(subject->figure);
    for (size_t index = 0; index < LUC_COUNT_OF(subject->items); index++)
        luc_model_destroy(subject->items[index]);
    luc_model_destroy(subject->model);
    luc_arena_free(&subject->arena);
}
