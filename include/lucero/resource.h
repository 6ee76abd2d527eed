/* Resources: what is loaded from a game's files, once, and kept while somebody holds it. */
#ifndef LUCERO_RESOURCE_H
#define LUCERO_RESOURCE_H

#include <lucero/stash.h>

LUC_BEGIN_DECLS

/* From luc_engine_resources. */
typedef struct luc_resources luc_resources;

/* A handle. Once its resource is unloaded it is stale for good. A zeroed one is no resource. */
typedef struct luc_resource {
    uint32_t index, generation;
} luc_resource;

/* What a loader is asked for. */
typedef struct luc_resource_request {
    luc_context *ctx;
    const char *path;
    const char *options; /* Such as "cell=32x32 dither"; may be empty. */
    void *user;          /* From the type. */
    LUC_RESERVED(4);
} luc_resource_request;

/* A kind of resource. The engine has "sprite", "sheet", "font", "sound", "map", "model", "texture"
 * and "video", whose objects are a luc_sprite and so on; "music", a luc_sound; and "script", a
 * luc_file. A batch is all that one level loads, or else one resource. */
typedef struct luc_resource_type {
    const char *name;
    const char *endings; /* Of the files that are taken for this type, such as ".png .bmp". */
    bool (*begin)(void *user, luc_error *err); /* Before a batch's first load. May be NULL. */
    void *(*load)(const luc_resource_request *request, luc_error *err);
    void (*end)(void *user); /* After a batch that `begin` began, even a failed one. May be NULL. */
    /* As a level that lists it starts: undoes what play has changed. May be NULL. */
    void (*renew)(void *user, void *object);
    void (*unload)(void *user, void *object);
    void *user;
    /* For snapshots: whether there is anything for `renew` to undo, and saving or loading that. To
     * load, it gets an object that has been renewed. Both may be NULL. */
    bool (*has_changed)(void *user, const void *object);
    void (*keep)(void *user, void *object, luc_stash *stash);
    /* Whether it must stay loaded though nobody holds it, as a sound that plays. May be NULL. */
    bool (*is_in_use)(void *user, const void *object);
    LUC_RESERVED(5);
} luc_resource_type;

/* Adds a type, which is copied; its texts are borrowed. It hides an earlier one of its name. */
LUC_API bool luc_resources_add_type(luc_resources *resources, const luc_resource_type *type,
                                    luc_error *err);

/* Takes hold of a resource, loading it if need be. `name` is an id from the level's file, or else a
 * path. With no `type` the file's ending decides. `options` may be NULL. */
LUC_API bool luc_resource_load(luc_resources *resources, const char *type, const char *name,
                               const char *options, luc_resource *handle, luc_error *err);
/* Gives up one hold. A stale handle is ignored. */
LUC_API void luc_resource_release(luc_resources *resources, luc_resource handle);
/* The handle that the running level has under an id, with no hold taken. */
LUC_API bool luc_resource_find(const luc_resources *resources, const char *id, luc_resource *handle,
                               luc_error *err);
/* The object, which is good until the tick ends. Fails if it is stale or not of that type. */
LUC_API void *luc_resource_get(const luc_resources *resources, luc_resource handle,
                               const char *type, luc_error *err);

/* As LUC_STASH, for a handle, which is stored by its file's name. Loading takes a hold of it, and
 * releases the handle that there was. */
LUC_API void luc_stash_resource(luc_stash *stash, const char *name, luc_resource *handle);
/* The same for a resource's object that is only borrowed, or NULL. Gives it, or the stored one. */
LUC_API void *luc_stash_object(luc_stash *stash, const char *name, const char *type,
                               const void *object);

typedef struct luc_resource_info {
    luc_resource handle;
    const char *type, *path, *options;
    uint32_t hold_count;
    LUC_RESERVED(4);
} luc_resource_info;

/* Walks over what is loaded. Start with `info` zeroed. Returns false after the last. */
LUC_API bool luc_resources_next(const luc_resources *resources, luc_resource_info *info);

typedef struct luc_resource_option {
    char name[32], value[224];
} luc_resource_option;

/* Takes the next of a request's options, which are words or `word=value` with spaces between. */
LUC_API bool luc_resource_next_option(const char **options, luc_resource_option *option);

LUC_END_DECLS

#endif
