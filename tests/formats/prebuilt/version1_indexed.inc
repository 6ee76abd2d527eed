/* Made by `lucero prebuild`. It takes 115 bytes. Open it with luc_sheet_open. */
#include <lucero/firmware.h>

#if LUC_PREBUILT_VERSION < 1
#error "this file is from a later Lucero: make it again"
#endif

extern const luc_prebuilt_sheet version1_indexed;

static const uint8_t version1_indexed_bytes[] = {
    2, 0, 1, 0, 3, 0, 0, 248, 255, 255, 16, 0, 0, 0, 16, 3, 0, 2, 0,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 2, 0, 40, 0, 0,
    0, 111, 112, 101, 110, 0, 5, 0, 0, 3, 1, 1, 1, 5, 0, 0, 3, 1, 1,
    1, 3, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0,
    2, 0, 70, 0, 0, 0, 115, 104, 117, 116, 0, 5, 0, 0, 3, 1, 1, 1, 6,
    0, 0, 1, 0, 1, 129, 2, 0, 0, 2, 0, 2, 0, 2, 98, 108, 105, 110, 107,
    0,
};

const luc_prebuilt_sheet version1_indexed = {
    .version = 1,
    .name = "eye.json",
    .bytes = version1_indexed_bytes,
    .size_bytes = sizeof version1_indexed_bytes,
};
