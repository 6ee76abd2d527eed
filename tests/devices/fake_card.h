/* Graphics cards that stand in for libdrm, with the quirks of real ones. Their device files are in
 * mock_linux's /dev. Screens are a tenth of the real size, so that tests are quick. */
#ifndef TESTS_FAKE_CARD_H
#define TESTS_FAKE_CARD_H

#include "devices/mock_linux.h"
#include "linux/kms/libdrm.h"

enum {
    FAKE_CONSOLE_BUFFER = 99, /* The id of the text console's. */
    FAKE_MAX_BUFFERS = 4,
    FAKE_BUFFER_BYTES = 128 * 1024,
    FAKE_DEFAULT_FILTER = 0,
    FAKE_NEAREST_FILTER = 7
};

typedef enum fake_rgb565 {
    FAKE_RGB565_WORKS,
    FAKE_RGB565_UNLISTED,
    FAKE_RGB565_REFUSED_AS_BUFFER,
    FAKE_RGB565_REFUSED_WITH_MODE,
    FAKE_RGB565_REFUSED_AT_FLIP
} fake_rgb565;

typedef struct fake_connector {
    uint32_t type, type_number;
    drmModeConnection connection;
    drmModeModeInfo modes[6]; /* They end at one with no width. */
    uint32_t possible_crtcs;
    int crtc; /* The index of the one that feeds it, or -1. */
} fake_connector;

typedef struct fake_buffer {
    bool exists;
    uint32_t format; /* 0 until it is added as a framebuffer. */
    luc_size size;
    uint32_t pitch;
} fake_buffer;

typedef struct fake_flip {
    uint32_t buffer_id; /* 0 if there is none. */
    luc_rect damage;
    uint64_t due_ns;
    void *token;
} fake_flip;

typedef struct fake_crtc {
    drmModeModeInfo mode;
    uint32_t buffer_id; /* 0 if it is off. */
    luc_rect area;
    uint64_t filter;
    fake_flip flip;
    void *event;                     /* The token of one that has not been read. */
    uint8_t copy[FAKE_BUFFER_BYTES]; /* What the card has taken from its buffers. */
} fake_crtc;

typedef struct fake_card {
    /* Quirks. */
    bool only_renders, has_other_master, is_gone;
    bool lacks_atomic, cannot_flip, loses_events, is_stuck;
    bool scales, has_filter, refuses_filter;
    bool copies; /* It shows only what it is told has changed, as a panel on SPI does. */
    fake_rgb565 rgb565;
    uint32_t padding_bytes;
    int buffer_limit;

    fake_connector connectors[3];
    int connector_count;
    fake_crtc crtcs[2];
    fake_buffer buffers[FAKE_MAX_BUFFERS];
    bool is_ours;
    uint32_t flips_done, blackouts, copied_pixels;

    ino_t inode;
    uint8_t *memory;
    luc_rect clip;
} fake_card;

typedef struct fake_bus {
    const uint64_t *now_ns;
    uint32_t calls, failing_call; /* From 1. */
    int live_objects;             /* That libdrm has returned, and blobs. */
    fake_card cards[3];
} fake_bus;

extern const luc_drm fake_drm;

/* Removes every card. Flips follow the clock that is given. */
fake_bus *fake_bus_reset(const uint64_t *now_ns);

/* Adds /dev/dri/cardN, with no connector. */
fake_card *fake_add_card(int number);

/* Adds a connector with a monitor that has one mode, and that is switched off. */
fake_connector *fake_add_monitor(fake_card *card, uint32_t type, luc_size size);
drmModeModeInfo *fake_add_mode(fake_connector *connector, luc_size size, uint32_t refresh_hz);

/* Shows the text console on a connector, in its latest mode. */
void fake_light(fake_card *card, fake_connector *connector, int crtc);

/* The CRTC that feeds a connector, once the flips that are due are done. */
fake_crtc *fake_crtc_of(fake_card *card, int connector);

/* What a connector's monitor shows. */
luc_pixel fake_pixel(fake_card *card, int connector, int32_t x, int32_t y);

/* Whether the buffer on a connector's screen has been written since it got there. */
bool fake_is_torn(fake_card *card, int connector);

/* Fails unless every card is let go, with no object, buffer, mapping or descriptor left. */
void fake_assert_released(void);

#endif
