/* A bake as people write it: in the flags of `lucero bake`, or in the options of a sheet. */
#ifndef LUC_BAKE_RECIPE_H
#define LUC_BAKE_RECIPE_H

#include <lucero/resource.h>

#include "bake/job.h"

enum {
    LUC_RECIPE_MOST_REPEATS = 128
};

/* The values of an option that may be given again. They are borrowed. */
typedef struct luc_recipe_list {
    const char *items[LUC_RECIPE_MOST_REPEATS];
    size_t count;
} luc_recipe_list;

/* A zeroed one has the defaults. */
typedef struct luc_recipe {
    luc_bake_desc desc; /* Its scale is for the file's own units. */
    luc_recipe_list clips, once, held;
    bool has_still;
} luc_recipe;

typedef struct luc_recipe_option {
    const char *flag;       /* In a sheet's options it has no dashes in front. */
    const char *value_name; /* NULL if it takes no value. */
    const char *help;
    bool (*apply)(void *recipe, const char *value, luc_error *err);
} luc_recipe_option;

enum {
    LUC_RECIPE_OPTION_COUNT = 18
};
extern const luc_recipe_option luc_recipe_options[LUC_RECIPE_OPTION_COUNT];

/* What a recipe names, loaded. Set the first three members, and leave the rest zero. */
typedef struct luc_subject {
    luc_context *ctx;
    /* Is told of each file that belongs to a model, and may refuse it. May be NULL. */
    bool (*check_file)(void *user, const char *path, luc_error *err);
    void *user;

    luc_arena arena;
    luc_model *model, *items[LUC_RECIPE_MOST_REPEATS];
    luc_figure *figure;
    double scale; /* The model's units in one of its file's. */
    luc_bake_desc desc;
} luc_subject;

/* In subject.c. Free the subject whatever the result. */
bool luc_subject_load(luc_subject *subject, const char *path, const luc_recipe *recipe,
                      luc_error *err);
void luc_subject_free(luc_subject *subject);

/* A clip by its name, or else by its number from 0; or -1. */
int32_t luc_subject_find_clip(const luc_model *model, const char *text, luc_error *err);

#endif
