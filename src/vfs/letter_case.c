#include "vfs/letter_case.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "vfs/name.h"

/* The path ends in a name that is not there, after `folder_bytes`. */
static bool respell_name(char path[PATH_MAX], size_t folder_bytes, luc_error *err)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s", path + folder_bytes);
    path[folder_bytes] = '\0';
    DIR *folder = opendir(folder_bytes ? path : ".");
    path[folder_bytes] = name[0];
    if (!folder)
        return true;

    int match_count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (luc_name_is(entry->d_name, name) && match_count++ == 0)
            snprintf(path + folder_bytes, PATH_MAX - folder_bytes, "%s", entry->d_name);
    }
    closedir(folder);
    if (match_count <= 1)
        return true;
    luc_error_set(err, LUC_ERR_IO, "%d names differ from \"%s\" only in letter case", match_count,
                  name);
    return luc_error_suggest(err, "spell it as the one that is meant");
}

bool luc_path_match_case(char path[PATH_MAX], luc_error *err)
{
    char given[PATH_MAX];
    snprintf(given, sizeof given, "%s", path);
    path[0] = '\0';
    for (const char *rest = given; *rest;) {
        const size_t used_bytes = strlen(path), slash_count = strspn(rest, "/");
        const size_t part_bytes = slash_count + strcspn(rest + slash_count, "/");
        if (part_bytes >= PATH_MAX - used_bytes)
            return luc_error_set(err, LUC_ERR_LIMIT, "the path is too long");
        snprintf(path + used_bytes, part_bytes + 1, "%s", rest);
        rest += part_bytes;
        if (access(path, F_OK) != 0 && !respell_name(path, used_bytes + slash_count, err))
            return false;
    }
    return true;
}
