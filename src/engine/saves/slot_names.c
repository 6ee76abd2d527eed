/* A slot's name as a file's, which every file system takes and none can mistake for a path. */
#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/utf8.h"
#include "engine/saves/slots.h"

#define SUFFIX ".save"

static const char plain[] = "abcdefghijklmnopqrstuvwxyz0123456789-_";
static const char digits[] = "0123456789abcdef";

bool luc_slot_key_of(luc_slot_key *key, const char *name, luc_error *err)
{
    if (!name || !*name)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a slot's name cannot be empty");
    char *end = key->text;
    size_t name_bytes = 0;
    while (*name) {
        char bytes[4];
        const size_t count = luc_utf8_write(bytes, luc_fold_case(luc_utf8_next(&name)));
        name_bytes += count;
        if (name_bytes > LUC_MAX_SLOT_NAME_BYTES)
            return luc_error_set(err, LUC_ERR_LIMIT, "a slot's name can have up to %d bytes",
                                 LUC_MAX_SLOT_NAME_BYTES);
        for (size_t index = 0; index < count; index++) {
            if (strchr(plain, bytes[index])) {
                *end++ = bytes[index];
                continue;
            }
            *end++ = '%';
            *end++ = digits[(uint8_t)bytes[index] >> 4];
            *end++ = digits[(uint8_t)bytes[index] & 15];
        }
    }
    memcpy(end, SUFFIX, sizeof SUFFIX);
    return true;
}

bool luc_slot_name_of(luc_slot_name *name, const char *key)
{
    size_t count = 0;
    for (const char *at = key; *at && *at != '.' && count < LUC_MAX_SLOT_NAME_BYTES; at++) {
        if (*at == '%' && strspn(at + 1, digits) >= 2) {
            name->text[count++] =
                (char)((strchr(digits, at[1]) - digits) << 4 | (strchr(digits, at[2]) - digits));
            at += 2;
        } else {
            name->text[count++] = *at;
        }
    }
    name->text[count] = '\0';
    luc_slot_key again;
    return luc_slot_key_of(&again, name->text, NULL) && strcmp(again.text, key) == 0;
}

luc_seal_kind luc_slot_kind(const char *key)
{
    const bool is_engines = strcmp(key, LUC_QUICK_SLOT) == 0 || strcmp(key, LUC_SUSPEND_SLOT) == 0;
    return is_engines ? LUC_SEAL_SNAPSHOT : LUC_SEAL_SAVE;
}
