/* A GUID is eight little-endian words: the bus, the CRC, and then either the vendor, the product
 * and the version with a zero after each, or the start of the name. */
#include "pads/guid.h"

#include "base/letter_case.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT "default"

enum {
    FIRST_NAME_WORD = 2,
    NAME_BYTES = 11,
    VERSION_WORD = 6
};

/* CRC-16/ARC. */
static uint16_t add_to_crc(uint16_t crc, char byte)
{
    crc ^= (uint8_t)byte;
    for (int bit = 0; bit < 8; bit++)
        crc = (uint16_t)(crc >> 1 ^ (crc & 1 ? 0xA001 : 0));
    return crc;
}

/* Some releases of SDL drop the spaces round a name, and any that is doubled. Others keep them. */
static uint16_t crc_of(const char *name, bool tidies)
{
    uint16_t crc = 0;
    for (name += tidies ? strspn(name, " ") : 0; *name; name++)
        if (!tidies || name[0] != ' ' || (name[1] && name[1] != ' '))
            crc = add_to_crc(crc, *name);
    return crc;
}

static luc_pad_guid by_numbers(const luc_pad_model *model)
{
    return (luc_pad_guid){{model->bus, 0, model->vendor, 0, model->product, 0, model->version}};
}

static luc_pad_guid by_name(const luc_pad_model *model)
{
    luc_pad_guid guid = {{model->bus}};
    for (size_t i = 0; i < NAME_BYTES && model->name[i]; i++)
        guid.words[FIRST_NAME_WORD + i / 2] |= (uint16_t)((uint8_t)model->name[i] << i % 2 * 8);
    return guid;
}

luc_pad_guid luc_pad_guid_of(const luc_pad_model *model)
{
    luc_pad_guid guid = model->vendor && model->product ? by_numbers(model) : by_name(model);
    guid.words[LUC_GUID_CRC_WORD] = crc_of(model->name, true);
    return guid;
}

static bool are_same(luc_pad_guid a, luc_pad_guid b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

luc_guid_fit luc_pad_guid_fit(const luc_pad_guid *guid, const luc_pad_model *model)
{
    if (are_same(*guid, (luc_pad_guid){{0}}))
        return LUC_FIT_DEFAULT;
    const uint16_t crc = guid->words[LUC_GUID_CRC_WORD];
    if (crc && crc != crc_of(model->name, true) && crc != crc_of(model->name, false))
        return LUC_FIT_NONE;

    /* Releases differ too in how many of the numbers may be 0 before they go by the name. */
    const bool has_every_number = model->vendor && model->product && model->version;
    luc_pad_guid wanted = *guid;
    wanted.words[LUC_GUID_CRC_WORD] = 0;
    if ((model->vendor && are_same(wanted, by_numbers(model))) ||
        (!has_every_number && are_same(wanted, by_name(model))))
        return crc ? LUC_FIT_VERSION_AND_NAME : LUC_FIT_VERSION;
    wanted.words[VERSION_WORD] = model->version;
    if (model->vendor && model->product && are_same(wanted, by_numbers(model)))
        return crc ? LUC_FIT_PRODUCT_AND_NAME : LUC_FIT_PRODUCT;
    return LUC_FIT_NONE;
}

size_t luc_pad_guid_read(luc_pad_guid *guid, const char *text)
{
    *guid = (luc_pad_guid){{0}};
    if (luc_skip_alike(text, DEFAULT))
        return strlen(DEFAULT);
    if (strspn(text, "0123456789abcdefABCDEF") != LUC_GUID_DIGITS)
        return 0;
    for (size_t i = 0; i < LUC_GUID_WORDS; i++, text += 4) {
        const char digits[] = {text[2], text[3], text[0], text[1], '\0'};
        guid->words[i] = (uint16_t)strtoul(digits, NULL, 16);
    }
    return LUC_GUID_DIGITS;
}

luc_pad_guid_text luc_pad_guid_format(const luc_pad_guid *guid)
{
    luc_pad_guid_text out = {DEFAULT};
    for (size_t i = 0; i < LUC_GUID_WORDS && !are_same(*guid, (luc_pad_guid){{0}}); i++)
        snprintf(out.text + 4 * i, sizeof out.text - 4 * i, "%02x%02x", guid->words[i] & 0xFFU,
                 guid->words[i] >> 8 & 0xFFU);
    return out;
}
