#include "config/game_id.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/printable.h"
#include "base/suggestion.h"
#include "base/utf8.h"
#include "vfs/name.h"

static bool is_letter_or_digit(uint32_t character)
{
    const uint32_t small = character | 0x20;
    return (small >= 'a' && small <= 'z') || (character >= '0' && character <= '9') ||
           (character > 0xA0 && character != LUC_REPLACEMENT_CHARACTER &&
            luc_is_printable(character));
}

bool luc_game_id_check(const char *text, luc_error *err)
{
    bool is_sound = *text && *text != '.' && strlen(text) <= LUC_MAX_ID_BYTES;
    for (const char *next = text; is_sound && *next;) {
        const uint32_t character = luc_utf8_next(&next);
        is_sound = is_letter_or_digit(character) || character == '-' || character == '_' ||
                   character == '.';
    }
    if (is_sound)
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' cannot be an id; did you mean '%s'?", text,
                  luc_game_id_from_name(text).text);
    return luc_error_suggest(err, "an id names a folder: use up to %d letters, digits, - and _",
                             LUC_MAX_ID_BYTES);
}

luc_game_id luc_game_id_from_name(const char *name)
{
    luc_game_id id = {""};
    size_t used_bytes = 0;
    bool follows_gap = false;
    while (*name) {
        const char *first = name;
        if (!is_letter_or_digit(luc_utf8_next(&name)) && *first != '_') {
            follows_gap = used_bytes > 0;
            continue;
        }
        if (used_bytes + follows_gap + (size_t)(name - first) > LUC_MAX_ID_BYTES)
            break;
        if (follows_gap)
            id.text[used_bytes++] = '-';
        follows_gap = false;
        while (first < name)
            id.text[used_bytes++] = (char)luc_fold_ascii(*first++);
    }
    return used_bytes ? id : (luc_game_id){"game"};
}

static char *last_part(char *path)
{
    char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_common_stem(const char *stem)
{
    const char *number = luc_name_after(stem, "pak");
    return luc_name_is(stem, "main") || luc_name_is(stem, "game") ||
           (number && !number[strspn(number, "0123456789")]);
}

luc_game_id luc_game_id_from_path(const char *path)
{
    char real[PATH_MAX];
    if (!realpath(path, real))
        snprintf(real, sizeof real, "%s", path);
    char *name = last_part(real);
    struct stat status;
    if (stat(real, &status) == 0 && !S_ISDIR(status.st_mode)) {
        char *dot = strrchr(name, '.');
        if (dot)
            *dot = '\0';
        if (name > real && is_common_stem(name)) {
            name[-1] = '\0';
            name = last_part(real);
        }
    }
    return luc_game_id_from_name(name);
}
