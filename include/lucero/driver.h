/* The seam between the engine and a machine. A driver is a table of functions; list your own in
 * luc_game and choose it by name. Every function runs on the game's thread, unless it says not.
 * A config, a frame or a sink is valid only during the call that it is passed to. */
#ifndef LUCERO_DRIVER_H
#define LUCERO_DRIVER_H

#include <lucero/input.h>
#include <lucero/renderer.h>

LUC_BEGIN_DECLS

typedef enum luc_event_type {
    LUC_EVENT_QUIT, /* The window was closed. */
    LUC_EVENT_KEY,  /* `key`, which may be a button of the mouse or of `pad`, went `down` or up. */
    LUC_EVENT_MOUSE_AT,   /* The pointer is at `point`, in the frame's pixels. */
    LUC_EVENT_MOUSE_MOVE, /* The pointer moved by `point`. */
    LUC_EVENT_WHEEL, /* The wheel turned by `point`; positive is right, and away from the user. */
    LUC_EVENT_FOCUS_LOST,  /* Input goes elsewhere now, so every key counts as released. */
    LUC_EVENT_EXPOSED,     /* The display lost its picture and needs a whole frame. */
    LUC_EVENT_TEXT,        /* The UTF-8 `text` was typed. Send it after the key that typed it. */
    LUC_EVENT_PAD_ADDED,   /* Pad number `pad` was plugged in. */
    LUC_EVENT_PAD_REMOVED, /* It was unplugged, so all its keys count as released. */
    /* A stick or trigger of `pad` is at `position`, with no dead zone applied. `key` is the
     * direction in which that grows to 32767: a trigger, or a stick's right or down. */
    LUC_EVENT_PAD_AXIS,
    LUC_EVENT_FULLSCREEN, /* The player asks for the full screen if `down`, else for a window. */
    /* A finger or pen is at `point`, from 0 to 65535 along each of the display's own axes. */
    LUC_EVENT_TOUCH_AT,
    LUC_EVENT_HIDDEN, /* Another program has the display: keys are released, and the game waits. */
    LUC_EVENT_SHOWN   /* The display is back, and needs a whole frame. */
} luc_event_type;

typedef struct luc_event {
    luc_event_type type;
    luc_key key;
    bool down;
    uint8_t pad; /* Below LUC_MAX_PADS. The first player has 0. */
    int16_t position;
    luc_point point;
    const char *text;
    LUC_RESERVED(3);
} luc_event;

/* Where a driver's poll sends events. */
typedef struct luc_event_sink {
    void (*send)(void *user, const luc_event *event);
    void *user;
} luc_event_sink;

/* What enlarges the frame, on a display that has a choice. */
typedef enum luc_scaler {
    LUC_SCALER_AUTO,  /* The first of these that works. */
    LUC_SCALER_PLANE, /* The display controller. */
    LUC_SCALER_MODE,  /* The monitor, in a mode that the frame fills. */
    LUC_SCALER_SOFTWARE
} luc_scaler;

typedef struct luc_video_config {
    const char *title;
    luc_size size; /* Of every frame. */
    bool fullscreen;
    bool probing;       /* `auto` is trying this driver: fail unless somebody would see it. */
    const char *device; /* The setting video.device, or NULL. */
    int32_t depth_bits; /* The setting video.depth, or 0: for a display that misreports its own. */
    void *user;         /* From the driver's table. */
    int32_t rotation_degrees; /* The setting video.rotation, for luc_placement_fit. */
    const char *connector;    /* The setting video.connector, or NULL. */
    luc_scaler scaler;        /* The setting video.scaler. */
    const char *pad_mappings; /* As in luc_input_config. */
    LUC_RESERVED(4);
} luc_video_config;

typedef struct luc_video_driver {
    const char *name;
    /* Returns the state that the other functions get, or NULL and the reason. */
    void *(*open)(luc_context *ctx, const luc_video_config *config, luc_error *err);
    void (*close)(void *state);
    /* Shows a frame. It is called only when there is damage, and may wait for the display. */
    bool (*present)(void *state, const luc_frame *frame, luc_error *err);
    /* Sends the events since the last call, without waiting. May be NULL. */
    void (*poll)(void *state, const luc_event_sink *sink);
    const char *input_driver; /* What `auto` input means with this display. Default: none. */
    const char *audio_driver; /* What `auto` sound tries first. Default: any. */
    bool unpaced;             /* Nobody watches: run as fast as possible and draw every tick. */
    void *user;
    /* Says whether text is wanted, which at first it is not. Forget any half-typed character.
     * May be NULL. */
    void (*set_typing)(void *state, bool typing);
    /* Fills the display, or goes back to a window. May be NULL. */
    void (*set_fullscreen)(void *state, bool fullscreen);
    /* The frame's pixel under the `point` of a LUC_EVENT_TOUCH_AT. May be NULL if the frame is
     * upright and fills the display. */
    luc_point (*locate)(void *state, luc_point touch);
    /* Hides the desktop's pointer over the frame, or shows it as at first. May be NULL. */
    void (*hide_pointer)(void *state, bool hidden);
    LUC_RESERVED(4);
} luc_video_driver;

typedef struct luc_audio_config {
    /* Writes 48 kHz frames of a left and a right sample. Call it from the device's own thread,
     * between open and close; it never waits. */
    void (*fill)(void *source, int16_t *samples, size_t frame_count);
    /* Counts one underrun of the device. Call it from that thread too. */
    void (*count_underrun)(void *source);
    void *source;
    const char *device; /* The setting audio.device, or NULL. */
    void *user;         /* From the driver's table. */
    /* Says how long it is from a `fill` until its first frame is heard, so that video can wait for
     * it. Call it from any thread. May be NULL. */
    void (*set_latency)(void *source, uint32_t frame_count);
    LUC_RESERVED(7);
} luc_audio_config;

typedef struct luc_audio_driver {
    const char *name;
    /* Starts playing. Keep a copy of `fill`, `count_underrun` and `source`. */
    void *(*open)(luc_context *ctx, const luc_audio_config *config, luc_error *err);
    /* Returns once `fill` has been called for the last time. The device is also closed for as long
     * as the display is hidden. */
    void (*close)(void *state);
    void *user;
    /* As `open`, but with no device it calls `fill` in real time until there is one. It serves when
     * no driver has opened, and when a hidden display is back. May be NULL. */
    void *(*open_waiting)(luc_context *ctx, const luc_audio_config *config, luc_error *err);
    LUC_RESERVED(7);
} luc_audio_driver;

typedef struct luc_input_config {
    luc_size size; /* Of the frame, for pointers that report a position. */
    void *user;    /* From the driver's table. */
    /* Sound lines in SDL's format for controller mappings, or NULL. Of two for one pad, the later
     * counts. They last until the driver is closed. */
    const char *pad_mappings;
    const char *touch_calibration; /* The setting input.touch_calibration, or NULL. */
    LUC_RESERVED(6);
} luc_input_config;

typedef struct luc_input_driver {
    const char *name;
    void *(*open)(luc_context *ctx, const luc_input_config *config, luc_error *err);
    void (*close)(void *state);
    /* Sends the events since the last call, without waiting. */
    void (*poll)(void *state, const luc_event_sink *sink);
    void *user;
    void (*set_typing)(void *state, bool typing); /* As a video driver's. May be NULL. */
    LUC_RESERVED(7);
} luc_input_driver;

/* Where a channel lies in a pixel. With 0 bits there is no such channel. */
typedef struct luc_channel {
    uint8_t offset_bits, length_bits;
} luc_channel;

/* A display's pixel: a number of 2, 3 or 4 bytes. Any alpha channel is written as solid. */
typedef struct luc_pixel_format {
    uint8_t size_bytes;
    luc_channel red, green, blue, alpha; /* At most 16 bits each. */
    bool swaps_bytes; /* The display's byte order is not the CPU's, as on many SPI panels. */
} luc_pixel_format;

/* A display's memory. It is only ever written, because reading it is slow. */
typedef struct luc_surface {
    void *pixels;
    int32_t width, height;
    size_t stride_bytes;
    luc_pixel_format format;
    LUC_RESERVED(4);
} luc_surface;

/* Where a frame goes on a display. At a whole multiple of the frame's size its pixels are repeated;
 * at any other size, up to 32768 a side, they are averaged. */
typedef struct luc_placement {
    luc_rect area;            /* What the frame fills once it is turned, in the display's pixels. */
    int32_t rotation_degrees; /* Clockwise: 0, 90, 180 or 270. */
    LUC_RESERVED(4);
} luc_placement;

/* Turns a frame and centres it: at the largest whole scale that fits, or shrunk to fit. */
LUC_API luc_placement luc_placement_fit(luc_size display, luc_size frame, int32_t rotation_degrees);
/* The frame's pixel at a pixel of the display, or the nearest if that is in the border. */
LUC_API luc_point luc_placement_locate(const luc_placement *placement, luc_size frame,
                                       luc_point point);
/* The display's pixels that depend on a part of the frame: those to send when it is damaged. */
LUC_API luc_rect luc_placement_cover(const luc_placement *placement, luc_size frame, luc_rect part);
/* Converts a frame's damage to a display's format. What falls outside the surface is left out. */
LUC_API void luc_surface_present(const luc_context *ctx, const luc_surface *surface,
                                 const luc_placement *placement, const luc_frame *frame);

LUC_END_DECLS

#endif
