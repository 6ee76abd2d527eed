/* Reads the bytes that a terminal sends: keys, text, the mouse, and answers to questions. */
#ifndef LUC_PLATFORM_TERM_DECODER_H
#define LUC_PLATFORM_TERM_DECODER_H

#include <lucero/input.h>

/* As terminals number them. */
enum {
    LUC_TERM_SHIFT = 1,
    LUC_TERM_ALT = 2,
    LUC_TERM_CTRL = 4,
    LUC_TERM_SUPER = 8
};

typedef enum luc_term_report_type {
    LUC_TERM_STROKE,  /* `key` was pressed or repeats, and no release will be reported. */
    LUC_TERM_PRESS,   /* `key` was pressed, and a release will follow. */
    LUC_TERM_RELEASE, /* `key` was released. */
    LUC_TERM_TEXT,    /* `character` was typed or pasted. */
    LUC_TERM_POINTER, /* The mouse is over the cell at `point`, counted from 0. */
    LUC_TERM_WHEEL,   /* The wheel turned by `point`. */
    LUC_TERM_FOCUS_LOST,
    LUC_TERM_RECEIPT,    /* The terminal has come to a request for its status. */
    LUC_TERM_TRUE_COLOUR /* It has kept a 24-bit colour as it was given. */
} luc_term_report_type;

typedef struct luc_term_report {
    luc_term_report_type type;
    luc_key key; /* By its place, where the terminal says; it may be a button of the mouse. */
    unsigned modifiers;
    uint32_t character; /* For a key, what it bears in the player's layout, or 0. */
    luc_point point;
} luc_term_report;

/* Set `report` and `user`, and leave the rest zero. */
typedef struct luc_term_decoder {
    void (*report)(void *user, const luc_term_report *report);
    void *user;

    char pending[64]; /* The start of a sequence or a character. */
    size_t pending_bytes;
    uint64_t heard_ms;
    uint32_t kitty_flags; /* What the terminal has agreed to of the kitty keyboard protocol. */
    bool is_pasting, has_pasted_line;
} luc_term_decoder;

/* Takes the next bytes, which may start or end within a sequence. */
void luc_term_decode(luc_term_decoder *decoder, const char *bytes, size_t size_bytes,
                     uint64_t now_ms);

/* Says that no more has come. Only silence tells the Escape key from the start of a sequence. */
void luc_term_decode_silence(luc_term_decoder *decoder, uint64_t now_ms);

#endif
