/* A framebuffer that pans, or says that it does, and a clock that only it and the test move. A
 * program that links it has its clock_gettime replaced. */
#ifndef TESTS_MOCK_PANNING_H
#define TESTS_MOCK_PANNING_H

#include "devices/mock_linux.h"

typedef enum mock_quirk {
    MOCK_HONEST,
    MOCK_REFUSES_HEIGHT,   /* FBIOPUT_VSCREENINFO gives EINVAL. */
    MOCK_IGNORES_HEIGHT,   /* It succeeds, and changes nothing. */
    MOCK_CLAIMS_HEIGHT,    /* It reports the new height, with no memory behind it. */
    MOCK_CHANGES_DEPTH,    /* It takes the request for a different mode. */
    MOCK_REFUSES_PAN,      /* FBIOPAN_DISPLAY gives EINVAL. */
    MOCK_IGNORES_PAN,      /* It succeeds, and changes nothing. */
    MOCK_RECORDS_BAD_PAN,  /* It gives an error, but the mode has the new offset. */
    MOCK_DRM,              /* It succeeds and the mode has the offset, but the picture stays. */
    MOCK_DRM_OF_LONG_NAME, /* The same, with "drmfb" cut off its name. */
    MOCK_BLOCKING_PAN,     /* It returns after the refresh. */
    MOCK_INSTANT_VSYNC,    /* FBIO_WAITFORVSYNC returns at once. */
    MOCK_NO_VSYNC,         /* It gives ENOTTY. */
    MOCK_QUIRK_COUNT
} mock_quirk;

typedef struct mock_panning {
    mock_quirk quirk;
    uint32_t shown_row;   /* The top of what is being sent to the screen. */
    uint32_t pending_row; /* The top from the next refresh on. */
    uint32_t pan_count, wait_count;
    bool has_master; /* A desktop has the card behind DRM's framebuffer. */
    bool was_torn;   /* What was shown changed between a pan and the refresh. */
} mock_panning;

/* Adds /dev/fb0 with RGB565 pixels, whose mode has one screen and whose memory has room for two. */
mock_panning *mock_add_panning(mock_linux *owner, luc_size size, mock_quirk quirk);

/* Lets time pass, in which the display refreshes. */
void mock_refresh(int64_t passing_ms);

#endif
