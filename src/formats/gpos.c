/* A part of the table is named by its offset from the table's start, and 0 is none. */
#include "formats/gpos.h"

#include <string.h>

enum {
    PAIR_LOOKUP = 2,
    EXTENSION_LOOKUP = 9,
    X_PLACEMENT = 1,
    Y_PLACEMENT = 2,
    X_ADVANCE = 4,
    TAGGED_RECORD_BYTES = 6,
    RANGE_BYTES = 6
};

typedef struct pair_row {
    luc_gpos *table;
    uint32_t first;
    luc_gpos_partner *partners;
    size_t count;
} pair_row;

/* Past the end there are zeroes, which every count and offset takes as nothing. */
static uint32_t word(const luc_gpos *table, uint64_t at)
{
    return at + 2 <= table->size_bytes ? (uint32_t)table->bytes[at] << 8 | table->bytes[at + 1] : 0;
}

static uint64_t follow(const luc_gpos *table, uint64_t base, uint64_t link)
{
    const uint32_t offset = word(table, link);
    return offset ? base + offset : 0;
}

static bool has_tag(const luc_gpos *table, uint64_t at, const char *tag)
{
    return at + 4 <= table->size_bytes && memcmp(table->bytes + at, tag, 4) == 0;
}

static bool may_step(luc_gpos *table)
{
    return table->steps < LUC_GPOS_MAX_STEPS && ++table->steps;
}

/* In a counted list of records that start with rising glyphs, the last that is not past `glyph`. */
static uint64_t find_record(const luc_gpos *table, uint64_t list, uint64_t record_bytes,
                            uint32_t glyph)
{
    uint32_t low = 0;
    uint32_t high = word(table, list);
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (word(table, list + 2 + middle * record_bytes) <= glyph)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? list + 2 + (low - 1) * record_bytes : 0;
}

static bool find_covered(const luc_gpos *table, uint64_t coverage, uint32_t glyph, uint64_t *index)
{
    const bool has_ranges = word(table, coverage) == 2;
    const uint64_t record = find_record(table, coverage + 2, has_ranges ? RANGE_BYTES : 2, glyph);
    if (!coverage || !record || word(table, record + (has_ranges ? 2 : 0)) < glyph)
        return false;
    *index = has_ranges ? word(table, record + 4) + glyph - word(table, record)
                        : (record - coverage - 4) / 2;
    return true;
}

static uint64_t class_of(const luc_gpos *table, uint64_t classes, uint32_t glyph)
{
    if (!classes)
        return 0;
    if (word(table, classes) == 1) {
        const uint64_t index = glyph - word(table, classes + 2);
        return index < word(table, classes + 4) ? word(table, classes + 6 + 2 * index) : 0;
    }
    const uint64_t range = find_record(table, classes + 2, RANGE_BYTES, glyph);
    return range && glyph <= word(table, range + 2) ? word(table, range + 4) : 0;
}

static uint64_t value_bytes(uint32_t format)
{
    return 2 * (uint64_t)__builtin_popcount(format & 0xFF);
}

/* Where a pair's values are, in a subtable that lists pairs or one that has classes. */
static uint64_t find_values(const pair_row *row, uint64_t subtable, uint64_t covered,
                            uint32_t second)
{
    const luc_gpos *table = row->table;
    const uint64_t size_bytes =
        value_bytes(word(table, subtable + 4)) + value_bytes(word(table, subtable + 6));
    if (word(table, subtable) == 1) {
        const uint64_t set = follow(table, subtable, subtable + 10 + 2 * covered);
        const uint64_t record = set ? find_record(table, set, 2 + size_bytes, second) : 0;
        return record && word(table, record) == second ? record + 2 : 0;
    }
    const uint64_t down = class_of(table, follow(table, subtable, subtable + 8), row->first);
    const uint64_t across = class_of(table, follow(table, subtable, subtable + 10), second);
    const uint64_t width = word(table, subtable + 14);
    if (down >= word(table, subtable + 12) || across >= width)
        return 0;
    return subtable + 16 + (down * width + across) * size_bytes;
}

static void apply_subtable(const pair_row *row, uint64_t subtable)
{
    luc_gpos *table = row->table;
    uint64_t covered = 0;
    if (!find_covered(table, follow(table, subtable, subtable + 2), row->first, &covered))
        return;
    const uint32_t format = word(table, subtable + 4);
    for (size_t index = 0; index < row->count && may_step(table); index++) {
        luc_gpos_partner *partner = &row->partners[index];
        const uint64_t values =
            partner->is_settled ? 0 : find_values(row, subtable, covered, partner->glyph);
        partner->is_settled |= values != 0;
        if (!values || !(format & X_ADVANCE))
            continue;
        const uint64_t advance = values + value_bytes(format & (X_PLACEMENT | Y_PLACEMENT));
        if (partner->shift > INT16_MIN && partner->shift < INT16_MAX)
            partner->shift += (int16_t)word(table, advance);
    }
}

/* Lookups add up. Within one, the first subtable that knows a pair settles it. */
static void apply_lookup(const pair_row *row, uint64_t lookup)
{
    luc_gpos *table = row->table;
    for (size_t index = 0; index < row->count && may_step(table); index++)
        row->partners[index].is_settled = false;
    for (uint64_t index = 0; index < word(table, lookup + 4) && may_step(table); index++) {
        uint32_t type = word(table, lookup);
        uint64_t subtable = lookup + word(table, lookup + 6 + 2 * index);
        if (type == EXTENSION_LOOKUP) {
            type = word(table, subtable + 2);
            subtable += word(table, subtable + 4) << 16 | word(table, subtable + 6);
        }
        if (type == PAIR_LOOKUP)
            apply_subtable(row, subtable);
    }
}

/* The features of a script's default language. */
static uint64_t find_language(luc_gpos *table, const char *script)
{
    const uint64_t scripts = word(table, 4);
    for (uint64_t index = 0; scripts && index < word(table, scripts) && may_step(table); index++) {
        const uint64_t record = scripts + 2 + index * TAGGED_RECORD_BYTES;
        const uint64_t found = follow(table, scripts, record + 4);
        if (found && has_tag(table, record, script))
            return follow(table, found, found);
    }
    return 0;
}

static uint64_t find_kern_feature(luc_gpos *table, const char *script)
{
    uint64_t language = find_language(table, script);
    if (!language)
        language = find_language(table, "DFLT");
    const uint64_t features = word(table, 6);
    for (uint64_t index = 0; language && index < word(table, language + 4) && may_step(table);
         index++) {
        const uint64_t number = word(table, language + 6 + 2 * index);
        const uint64_t record = features + 2 + number * TAGGED_RECORD_BYTES;
        if (has_tag(table, record, "kern"))
            return follow(table, features, record + 4);
    }
    return 0;
}

bool luc_gpos_kern(luc_gpos *table, const char *script, uint32_t first, luc_gpos_partner *partners,
                   size_t partner_count)
{
    const uint64_t feature = find_kern_feature(table, script);
    if (!feature)
        return false;
    for (size_t index = 0; index < partner_count; index++)
        partners[index].shift = 0;

    const pair_row row = {table, first, partners, partner_count};
    const uint64_t lookups = word(table, 8);
    for (uint64_t index = 0; index < word(table, feature + 2) && may_step(table); index++) {
        const uint64_t number = word(table, feature + 4 + 2 * index);
        if (number < word(table, lookups))
            apply_lookup(&row, lookups + word(table, lookups + 2 + 2 * number));
    }
    return true;
}
