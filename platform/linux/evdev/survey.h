/* What the driver would make of a device, for `lucero doctor`. */
#ifndef LUC_PLATFORM_EVDEV_SURVEY_H
#define LUC_PLATFORM_EVDEV_SURVEY_H

#include "pads/mapping.h"

typedef struct luc_evdev_survey {
    const char *use; /* Such as "a touch screen". */
    /* The rest is of a pad. */
    const char *mapping_origin; /* Such as "a guess"; NULL if it is no pad. */
    luc_pad_guid_text guid;
    luc_pad_mapping_text mapping;
} luc_evdev_survey;

/* Returns false if it does not open. It is not grabbed. */
bool luc_evdev_survey_device(luc_evdev_survey *survey, const char *path, const char *pad_mappings);

#endif
