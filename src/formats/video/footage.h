/* An open video file, and what its headers and its two ends say. Times count frames of the mixer,
 * from the start of the picture or of the sound, whichever is earlier. */
#ifndef LUC_FORMATS_VIDEO_FOOTAGE_H
#define LUC_FORMATS_VIDEO_FOOTAGE_H

#include <lucero/video.h>

#include "formats/ogg.h"
#include "formats/video/packets.h"

typedef struct luc_picture_facts {
    luc_track track;
    size_t sample_count;    /* Of all three planes of a whole frame. */
    luc_rect shown;         /* The part of a frame that is the picture. */
    luc_point chroma_shift; /* 1 where two pixels share a colour. */
    luc_size display_size;  /* With square pixels. */
    uint32_t rate_numerator, rate_denominator;
    luc_packet_place first_place; /* Of the first frame. */
    int64_t first_count, frame_count;
    int64_t start_time;
} luc_picture_facts;

typedef struct luc_sound_facts {
    luc_ogg_opener *open; /* NULL if there is no sound. */
    luc_track track;
    luc_sound_info info;
    uint64_t end_offset;
    uint64_t checksum; /* Of its first and last pages. */
    int64_t start_time;
} luc_sound_facts;

typedef struct luc_footage {
    luc_stream stream;
    luc_picture_facts picture;
    luc_sound_facts sound;
    int64_t duration;
    bool is_cut_off;
} luc_footage;

/* Whether the file is Ogg with a picture, or of a kind of video that we only have advice for. */
bool luc_footage_recognize(luc_context *ctx, const char *path);

/* Reads a few pages, however long the file is. The error starts with the path. */
bool luc_footage_open(luc_context *ctx, luc_footage *footage, const char *path, luc_error *err);
/* Accepts one that is zeroed, or that failed to open. */
void luc_footage_close(luc_context *ctx, luc_footage *footage);

/* Reads every page, and fails at the first that is damaged or missing. */
bool luc_footage_verify(luc_context *ctx, const luc_footage *footage, luc_error *err);

/* The frame that is showing at a time up to the duration. */
int64_t luc_footage_frame_at(const luc_footage *footage, int64_t time);

/* In footage_header.c. Fills in all that Theora's first header gives. */
bool luc_picture_facts_read(luc_picture_facts *facts, const uint8_t *bytes, size_t size_bytes,
                            bool *counts_from_one, luc_error *err);

#endif
