/* Listing the names of all mounts as one. */
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "vfs/files.h"

typedef struct listed {
    const char *name;
    size_t mount;
} listed;

typedef struct listing {
    luc_arena copies;
    const char *ending;
    size_t mount; /* The one being listed. */
    listed *items;
    size_t count, capacity;
} listing;

static bool add(void *user, const char *name, luc_error *err)
{
    listing *list = user;
    if (!luc_name_ends_with(name, list->ending))
        return true;
    listed *items = luc_grow(list->copies.ctx, list->items, &list->capacity, list->count + 1,
                             sizeof *items, err);
    if (!items)
        return false;
    list->items = items;
    const char *copy = luc_arena_text(&list->copies, name, strlen(name), err);
    if (copy)
        items[list->count++] = (listed){copy, list->mount};
    return copy != NULL;
}

static bool is_in_folder(const char *name, const char *folder, bool is_deep)
{
    const char *rest = luc_name_after(name, folder);
    if (!rest || (*folder && *rest++ != '/'))
        return false;
    return is_deep || !strchr(rest, '/');
}

static bool add_mount(listing *list, const luc_mount *mount, const char *folder, bool is_deep,
                      luc_error *err)
{
    const luc_folder_visitor visitor = {.file = add, .user = list, .is_deep = is_deep};
    if (mount->folder)
        return luc_folder_walk(mount->folder, folder, &visitor, err);
    for (size_t index = 0; mount->pak && index < mount->pak->count; index++) {
        const luc_pak_entry *entry = &mount->pak->entries[index];
        if (entry->is_safe && !entry->is_hidden && is_in_folder(entry->name, folder, is_deep) &&
            !add(list, entry->name, err))
            return false;
    }
    return true;
}

/* Of equal names the last mount's comes first, and so gives the spelling. */
static int compare_listed(const void *first, const void *second)
{
    const listed *left = first;
    const listed *right = second;
    const int order = luc_name_compare(left->name, right->name);
    return order ? order : (left->mount < right->mount) - (left->mount > right->mount);
}

static void sort_and_merge(listing *list)
{
    if (!list->count)
        return;
    qsort(list->items, list->count, sizeof *list->items, compare_listed);
    size_t kept = 1;
    for (size_t index = 1; index < list->count; index++) {
        if (luc_name_compare(list->items[kept - 1].name, list->items[index].name) != 0)
            list->items[kept++] = list->items[index];
    }
    list->count = kept;
}

static char **gather(const listing *list, luc_error *err)
{
    size_t size_bytes = (list->count + 1) * sizeof(char *);
    for (size_t index = 0; index < list->count; index++)
        size_bytes += strlen(list->items[index].name) + 1;
    char **names = luc_alloc(list->copies.ctx, size_bytes, 1, err);
    if (!names)
        return NULL;
    char *next = (char *)(names + list->count + 1);
    for (size_t index = 0; index < list->count; index++) {
        names[index] = next;
        next = stpcpy(next, list->items[index].name) + 1;
    }
    names[list->count] = NULL;
    return names;
}

char **luc_files_list(luc_files *files, const luc_files_query *query, size_t *count, luc_error *err)
{
    const luc_files_query wanted = query ? *query : (luc_files_query){.folder = NULL};
    listing list = {.copies = {.ctx = files->ctx}, .ending = wanted.ending ? wanted.ending : ""};
    char folder[LUC_MAX_FILE_NAME_BYTES];
    bool is_whole = luc_files_clean_name(folder, wanted.folder ? wanted.folder : "", err);
    for (; is_whole && list.mount < files->count; list.mount++)
        is_whole = add_mount(&list, &files->mounts[list.mount], folder, wanted.is_deep, err);

    sort_and_merge(&list);
    char **names = is_whole ? gather(&list, err) : NULL;
    if (count)
        *count = names ? list.count : 0;
    luc_free(files->ctx, list.items);
    luc_arena_free(&list.copies);
    return names;
}
