/* The GUID by which SDL's controller mappings know a make of pad on Linux. */
#ifndef LUC_PLATFORM_PADS_GUID_H
#define LUC_PLATFORM_PADS_GUID_H

#include <lucero/base.h>

enum {
    LUC_GUID_WORDS = 8,
    LUC_GUID_DIGITS = 4 * LUC_GUID_WORDS,
    LUC_GUID_CRC_WORD = 1 /* A checksum of the pad's name, or 0 for any name. */
};

typedef struct luc_pad_guid {
    uint16_t words[LUC_GUID_WORDS];
} luc_pad_guid;

/* What the kernel says that a device is. */
typedef struct luc_pad_model {
    uint16_t bus, vendor, product, version;
    const char *name;
} luc_pad_model;

/* How well a mapping's GUID fits a model. The worst is first. */
typedef enum luc_guid_fit {
    LUC_FIT_NONE,
    LUC_FIT_DEFAULT, /* It is for every pad that has no other. */
    LUC_FIT_PRODUCT,
    LUC_FIT_PRODUCT_AND_NAME,
    LUC_FIT_VERSION,
    LUC_FIT_VERSION_AND_NAME
} luc_guid_fit;

typedef struct luc_pad_guid_text {
    char text[LUC_GUID_DIGITS + 1];
} luc_pad_guid_text;

luc_pad_guid luc_pad_guid_of(const luc_pad_model *model);
luc_guid_fit luc_pad_guid_fit(const luc_pad_guid *guid, const luc_pad_model *model);

/* Reads the 32 hexadecimal digits or the word "default" that a text starts with. The second gives
 * a GUID of zeros. Returns how many bytes that took, or 0. */
size_t luc_pad_guid_read(luc_pad_guid *guid, const char *text);
luc_pad_guid_text luc_pad_guid_format(const luc_pad_guid *guid);

#endif
