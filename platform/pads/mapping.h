/* One line of SDL's gamecontrollerdb.txt: which of a pad's controls is which of the engine's. */
#ifndef LUC_PLATFORM_PADS_MAPPING_H
#define LUC_PLATFORM_PADS_MAPPING_H

#include "pads/guid.h"

#include <lucero/input.h>

enum {
    LUC_MAX_BINDINGS = 48,
    LUC_PAD_NAME_BYTES = 80,

    LUC_HAT_UP = 1,
    LUC_HAT_RIGHT = 2,
    LUC_HAT_DOWN = 4,
    LUC_HAT_LEFT = 8
};

/* Each is the letter that it has in a mapping. */
typedef enum luc_control_kind {
    LUC_CONTROL_BUTTON = 'b',
    LUC_CONTROL_AXIS = 'a',
    LUC_CONTROL_HAT = 'h'
} luc_control_kind;

typedef struct luc_pad_control {
    luc_control_kind kind;
    uint16_t number;        /* Among the pad's controls of that kind. */
    uint8_t hat_directions; /* Any of which counts. */
    int8_t half;            /* 1 or -1 for that half of an axis; 0 for all of it. */
    bool is_inverted;
} luc_pad_control;

typedef struct luc_pad_binding {
    luc_key key; /* A button, or an axis as LUC_EVENT_PAD_AXIS names it. */
    int8_t half; /* Of that axis. */
    luc_pad_control control;
} luc_pad_binding;

typedef struct luc_pad_mapping {
    luc_pad_guid guid;
    char name[LUC_PAD_NAME_BYTES];
    luc_pad_binding bindings[LUC_MAX_BINDINGS];
    size_t binding_count;
} luc_pad_mapping;

typedef enum luc_mapping_verdict {
    LUC_MAPPING_SOUND,
    LUC_MAPPING_FLAWED,  /* It serves without the fields that are wrong. The error has the first. */
    LUC_MAPPING_BROKEN,  /* The error says why it cannot serve. */
    LUC_MAPPING_FOREIGN, /* It is for another platform. */
    LUC_MAPPING_NONE     /* A blank line, a comment, or a line for a choice that we do not make. */
} luc_mapping_verdict;

typedef struct luc_pad_mapping_text {
    char text[LUC_GUID_DIGITS + LUC_PAD_NAME_BYTES + (LUC_MAX_BINDINGS + 2) * 28];
} luc_pad_mapping_text;

/* Reads up to the first line end. */
luc_mapping_verdict luc_pad_mapping_read(luc_pad_mapping *mapping, const char *line,
                                         luc_error *err);
/* The line as SDL itself would spell it, with no line end. */
luc_pad_mapping_text luc_pad_mapping_format(const luc_pad_mapping *mapping);

/* Takes a name with its commas as spaces and what is not printable as "?", and cuts it to fit. */
void luc_pad_mapping_set_name(luc_pad_mapping *mapping, const char *name, size_t size_bytes);

/* The last of the `lines`, which may be NULL, that fit best. None may fit worse than `worst`. */
bool luc_pad_mapping_find(luc_pad_mapping *mapping, const char *lines, const luc_pad_model *model,
                          luc_guid_fit worst);

#endif
