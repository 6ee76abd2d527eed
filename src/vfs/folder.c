#include "vfs/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/context.h"
#include "vfs/file.h"

typedef enum node_kind {
    NODE_GONE,
    NODE_FILE,
    NODE_FOLDER,
    NODE_REFUSED
} node_kind;

/* What a name on the disk is, after any link. */
typedef struct node {
    node_kind kind;
    bool is_link;
    bool is_loop; /* A link to a folder that it is in. */
} node;

luc_folder *luc_folder_open(luc_context *ctx, const char *path, luc_error *err)
{
    char root[PATH_MAX];
    if (!realpath(path, root)) {
        luc_disk_fail(path, "open", err);
        return NULL;
    }
    const size_t root_bytes = strcmp(root, "/") == 0 ? 0 : strlen(root);
    luc_folder *folder = luc_alloc_zeroed(ctx, 1, sizeof *folder + root_bytes + 1, err);
    if (!folder)
        return NULL;
    *folder = (luc_folder){.ctx = ctx, .root = (char *)(folder + 1), .root_bytes = root_bytes};
    memcpy(folder->root, root, root_bytes);
    folder->top = luc_directory_read(ctx, path, err);
    if (folder->top)
        return folder;
    luc_folder_close(folder);
    return NULL;
}

void luc_folder_close(luc_folder *folder)
{
    if (!folder)
        return;
    luc_directory_destroy(folder->top);
    luc_free(folder->ctx, folder);
}

static void cut(luc_disk_path *path, size_t size_bytes)
{
    path->size_bytes = size_bytes;
    path->text[size_bytes] = '\0';
}

static bool append(luc_disk_path *path, const char *part)
{
    const size_t part_bytes = strlen(part);
    if (part_bytes + 1 >= sizeof path->text - path->size_bytes)
        return false;
    path->text[path->size_bytes] = '/';
    memcpy(path->text + path->size_bytes + 1, part, part_bytes + 1);
    path->size_bytes += part_bytes + 1;
    return true;
}

static const char *spelling(const luc_disk_path *path)
{
    return path->size_bytes ? path->text : "/";
}

/* The name in the tree of a path that is below the root. */
static const char *name_of(const luc_folder *folder, const luc_disk_path *path)
{
    return path->text + folder->root_bytes + 1;
}

static bool is_within(const char *path, const char *folder)
{
    const size_t folder_bytes = strlen(folder);
    return strncmp(path, folder, folder_bytes) == 0 &&
           (path[folder_bytes] == '/' || !path[folder_bytes]);
}

static bool follow_link(const luc_folder *folder, const luc_disk_path *path, node *found,
                        struct stat *status, luc_error *err)
{
    char target[PATH_MAX];
    if (!realpath(path->text, target) || stat(target, status) != 0) {
        luc_error_set(err, LUC_ERR_IO, "%s: cannot follow the link: %s", name_of(folder, path),
                      strerror(errno));
        return luc_error_suggest(err, "mend the link or remove it");
    }
    if (!is_within(target, folder->root)) {
        luc_error_set(err, LUC_ERR_IO, "%s: the link leads out of %s", name_of(folder, path),
                      folder->root);
        return luc_error_suggest(err, "put a copy in place of the link");
    }
    found->is_loop = is_within(path->text, target);
    return true;
}

/* Every folder on the way to `path` has been through this, so only its last part can lead out. */
static node inspect(luc_folder *folder, const luc_disk_path *path, luc_error *err)
{
    node found = {.kind = NODE_REFUSED};
    struct stat status;
    folder->steps++;
    if (lstat(path->text, &status) != 0) {
        if (errno == ENOENT)
            found.kind = NODE_GONE;
        else
            luc_disk_fail(name_of(folder, path), "open", err);
        return found;
    }
    found.is_link = S_ISLNK(status.st_mode);
    if (found.is_link && !follow_link(folder, path, &found, &status, err))
        return found;
    if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
        found.kind = S_ISREG(status.st_mode) ? NODE_FILE : NODE_FOLDER;
    else
        luc_error_set(err, LUC_ERR_IO, "%s: it is neither a plain file nor a folder",
                      name_of(folder, path));
    return found;
}

static bool read_again(luc_folder *folder, luc_directory **directory, const luc_disk_path *path,
                       luc_error *err)
{
    luc_directory *fresh = luc_directory_read(folder->ctx, spelling(path), err);
    if (!fresh)
        return false;
    folder->steps += fresh->count;
    luc_directory_destroy(*directory);
    *directory = fresh;
    return true;
}

static void describe_rival(const luc_folder *folder, const luc_disk_path *path, const char *rival,
                           luc_error *problem)
{
    luc_error_set(problem, LUC_ERR_IO, "%s: it hides \"%s\", which differs only in letter case",
                  name_of(folder, path), rival);
    luc_error_suggest(problem, "rename or remove one of them");
}

static void warn(const luc_folder *folder, const luc_error *problem)
{
    luc_log(folder->ctx, LUC_LOG_WARNING, "%s: %s", folder->root, problem->message);
}

static void warn_of_rival(const luc_folder *folder, const luc_disk_path *path,
                          luc_directory_entry *entry)
{
    if (!entry->rival || entry->has_warned)
        return;
    luc_error problem;
    describe_rival(folder, path, entry->rival, &problem);
    warn(folder, &problem);
    entry->has_warned = true;
}

/* Where a search has got to. */
typedef struct search {
    luc_folder *folder;
    luc_disk_path *path;
    luc_directory **directory; /* That of `path`; it points to NULL until that has been read. */
    node found;
} search;

/* Steps to a name as the directory has it, unless the disk has it no longer. */
static bool step_as_known(search *at, const char *part, luc_error *err)
{
    const size_t folder_bytes = at->path->size_bytes;
    luc_directory_entry *entry = luc_directory_find(*at->directory, part, &at->folder->steps);
    at->found.kind = NODE_GONE;
    if (entry && append(at->path, entry->name))
        at->found = inspect(at->folder, at->path, err);
    if (at->found.kind == NODE_GONE) {
        cut(at->path, folder_bytes);
        return false;
    }
    warn_of_rival(at->folder, at->path, entry);
    at->directory = &entry->below;
    return true;
}

/* A folder's time can miss a file that is very new, so the name is also tried as it is spelt. */
static bool may_have_appeared(const search *at, const char *part)
{
    const size_t folder_bytes = at->path->size_bytes;
    struct stat status;
    at->folder->steps += 2;
    const bool is_there = append(at->path, part) && lstat(at->path->text, &status) == 0;
    cut(at->path, folder_bytes);
    return is_there || luc_directory_is_stale(*at->directory, spelling(at->path));
}

static void step(search *at, const char *part, luc_error *err)
{
    if (at->found.kind != NODE_FOLDER || part[0] == '.') {
        at->found.kind = NODE_GONE;
        return;
    }
    if (*at->directory && (step_as_known(at, part, err) || !may_have_appeared(at, part)))
        return;
    if (read_again(at->folder, at->directory, at->path, err))
        step_as_known(at, part, err);
    else
        at->found.kind = NODE_REFUSED;
}

static node_kind locate(luc_folder *folder, const char *name, luc_disk_path *path, luc_error *err)
{
    memcpy(path->text, folder->root, folder->root_bytes);
    cut(path, folder->root_bytes);
    search at = {folder, path, &folder->top, {.kind = NODE_FOLDER}};
    while (*name && at.found.kind != NODE_GONE && at.found.kind != NODE_REFUSED) {
        char part[LUC_MAX_FILE_NAME_BYTES];
        const size_t part_bytes = strcspn(name, "/");
        memcpy(part, name, part_bytes);
        part[part_bytes] = '\0';
        name += part_bytes + (name[part_bytes] == '/');
        if (part_bytes > NAME_MAX)
            return NODE_GONE;
        step(&at, part, err);
    }
    return at.found.kind;
}

luc_lookup luc_folder_find(luc_folder *folder, const char *name, luc_disk_path *path,
                           luc_error *err)
{
    const node_kind kind = locate(folder, name, path, err);
    if (kind == NODE_REFUSED)
        return LUC_LOOKUP_FAILED;
    return kind == NODE_FILE ? LUC_LOOKUP_FOUND : LUC_LOOKUP_ABSENT;
}

typedef struct walk {
    luc_folder *folder;
    const luc_folder_visitor *visitor;
    luc_disk_path path;
    luc_error problem; /* Here, so that each level of a deep tree takes little stack. */
    luc_error *err;
} walk;

/* Reports the problem and goes on, unless memory has run out. */
static bool pass_over(const walk *at)
{
    if (at->problem.code == LUC_ERR_MEMORY) {
        if (at->err)
            *at->err = at->problem;
        return false;
    }
    if (at->visitor->problem)
        at->visitor->problem(at->visitor->user, &at->problem);
    else
        warn(at->folder, &at->problem);
    return true;
}

static bool walk_directory(walk *at, bool is_in_link);

/* Links among folders could make a tree endless or vast, so one is not followed within another. */
static bool walk_entry(walk *at, const luc_directory_entry *entry, bool is_in_link)
{
    const char *name = name_of(at->folder, &at->path);
    if (strchr(entry->name, '\\') || strlen(name) >= LUC_MAX_FILE_NAME_BYTES) {
        luc_error_set(&at->problem, LUC_ERR_IO, "%.200s: the name %s", name,
                      strchr(entry->name, '\\') ? "has a \"\\\" in it" : "is too long");
        luc_error_suggest(&at->problem, "rename it");
        return pass_over(at);
    }
    if (entry->rival) {
        describe_rival(at->folder, &at->path, entry->rival, &at->problem);
        pass_over(at);
    }
    const node found = entry->is_plain_file ? (node){.kind = NODE_FILE}
                                            : inspect(at->folder, &at->path, &at->problem);
    if (found.kind == NODE_REFUSED)
        return pass_over(at);
    if (found.kind == NODE_FILE)
        return at->visitor->file(at->visitor->user, name, at->err);
    if (found.kind == NODE_GONE || !at->visitor->is_deep)
        return true;
    if (!found.is_loop && !(found.is_link && is_in_link))
        return walk_directory(at, is_in_link || found.is_link);
    luc_error_set(&at->problem, LUC_ERR_IO, "%s: the link is to a folder %s", name,
                  found.is_loop ? "that it is in" : "and lies within another such link");
    luc_error_suggest(&at->problem, "remove the link");
    return pass_over(at);
}

/* It reads a directory of its own, since the visitor may look up a name and so replace one. */
static bool walk_directory(walk *at, bool is_in_link)
{
    luc_directory *directory =
        luc_directory_read(at->folder->ctx, spelling(&at->path), &at->problem);
    if (!directory)
        return pass_over(at);
    const size_t folder_bytes = at->path.size_bytes;
    bool goes_on = true;
    for (size_t index = 0; goes_on && index < directory->count; index++) {
        const luc_directory_entry *entry = &directory->entries[index];
        goes_on =
            append(&at->path, entry->name)
                ? walk_entry(at, entry, is_in_link)
                : luc_error_set(at->err, LUC_ERR_LIMIT, "%s: the path is too long", entry->name);
        cut(&at->path, folder_bytes);
    }
    luc_directory_destroy(directory);
    return goes_on;
}

bool luc_folder_walk(luc_folder *folder, const char *name, const luc_folder_visitor *visitor,
                     luc_error *err)
{
    walk at = {.folder = folder, .visitor = visitor, .err = err};
    const node_kind kind = locate(folder, name, &at.path, &at.problem);
    if (kind == NODE_REFUSED)
        return pass_over(&at);
    return kind != NODE_FOLDER || walk_directory(&at, false);
}
