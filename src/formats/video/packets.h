/* The packets of a Theora track, in order from any page. */
#ifndef LUC_FORMATS_VIDEO_PACKETS_H
#define LUC_FORMATS_VIDEO_PACKETS_H

#include "formats/video/pages.h"

typedef struct luc_packet_place {
    uint64_t page_offset;
    uint32_t segment;
} luc_packet_place;

typedef struct luc_packet {
    uint8_t *bytes;
    size_t size_bytes; /* With none, it repeats the frame before. */
    luc_packet_place place;
    int64_t count;     /* Of the frames up to its end, going by its page's time. */
    bool follows_loss; /* Damage has taken packets before it. */
} luc_packet;

typedef struct luc_packets {
    luc_context *ctx;
    luc_track track;
    luc_packet packet; /* The last that was read. */
    size_t capacity_bytes;
    bool has_page;
    uint32_t segment;    /* The next one in the page. */
    uint32_t body_bytes; /* Those before that segment. */
    uint32_t ends_left;  /* Of packets, in the rest of the page. */
    luc_page_reader pages;
} luc_packets;

/* It starts at the track's first packet. The stream must outlive it. */
luc_packets *luc_packets_create(luc_context *ctx, const luc_stream *stream, luc_track track,
                                luc_error *err);
/* Accepts NULL. */
void luc_packets_destroy(luc_packets *packets);

/* Goes to the first packet that starts at or after a place. */
void luc_packets_go_to(luc_packets *packets, luc_packet_place place);
/* False at the end. A packet that there is no memory for is lost, and `err` says so. */
bool luc_packets_read(luc_packets *packets, luc_error *err);

static inline bool luc_packet_is_header(const luc_packet *packet)
{
    return packet->size_bytes > 0 && (packet->bytes[0] & 0x80);
}

static inline bool luc_packet_is_key_frame(const luc_packet *packet)
{
    return packet->size_bytes > 0 && !(packet->bytes[0] & 0xC0);
}

#endif
