#include "basic/names.h"

#include <string.h>

#include "base/hash.h"
#include "base/letter_case.h"
#include "base/utf8.h"
#include "raster/font.h"

/* Some systems store a letter and its accent as two characters. */
static uint32_t take_folded(const char **text, const char *end)
{
    uint32_t letter = (uint8_t) * *text < 0x80 ? (uint8_t) * (*text)++ : luc_utf8_next(text);
    while (*text < end && (uint8_t) * *text >= 0x80) {
        const char *after = *text;
        const uint32_t composed = luc_font_compose(letter, luc_utf8_next(&after));
        if (!composed)
            break;
        letter = composed;
        *text = after;
    }
    return letter < 0x80 ? luc_fold_ascii((char)letter) : luc_fold_case(letter);
}

uint64_t luc_name_key(const char *text, size_t size_bytes)
{
    uint64_t hash = LUC_HASH_START;
    for (const char *const end = text + size_bytes; text < end;)
        hash = luc_hash_number(hash, take_folded(&text, end));
    return luc_hash_scramble(hash) | UINT64_C(1) << 63;
}

luc_name luc_name_of(const char *text)
{
    return (luc_name){luc_name_key(text, strlen(text)), text};
}

static void put_entry(luc_name_table *table, luc_name_entry added)
{
    for (uint32_t place = (uint32_t)added.key;; place++) {
        luc_name_entry *entry = &table->entries[place & (table->capacity - 1)];
        if (entry->key == added.key || entry->key == 0) {
            table->count += entry->key == 0;
            *entry = added;
            return;
        }
    }
}

bool luc_name_table_put(luc_name_table *table, luc_arena *arena, luc_name *named, luc_error *err)
{
    if (table->count >= table->capacity / 2) {
        luc_name_table larger = {.capacity = table->capacity ? table->capacity * 2 : 8};
        larger.entries = luc_arena_alloc(arena, larger.capacity, sizeof *larger.entries, err);
        if (!larger.entries)
            return false;
        for (uint32_t place = 0; place < table->capacity; place++) {
            if (table->entries[place].key)
                put_entry(&larger, table->entries[place]);
        }
        *table = larger;
    }
    put_entry(table, (luc_name_entry){named->key, named});
    return true;
}

void luc_suggestion_consider_table(luc_suggestion *suggestion, const luc_name_table *table)
{
    for (uint32_t place = 0; place < table->capacity; place++) {
        if (table->entries[place].named)
            luc_suggestion_consider(suggestion, table->entries[place].named->text);
    }
}
