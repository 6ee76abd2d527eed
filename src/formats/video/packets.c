#include "formats/video/packets.h"

#include <string.h>

#include "base/context.h"

luc_packets *luc_packets_create(luc_context *ctx, const luc_stream *stream, luc_track track,
                                luc_error *err)
{
    luc_packets *packets = luc_alloc(ctx, 1, sizeof *packets, err);
    if (!packets)
        return NULL;
    memset(packets, 0, offsetof(luc_packets, pages));
    packets->ctx = ctx;
    packets->track = track;
    luc_page_reader_init(&packets->pages, stream);
    luc_packets_go_to(packets, (luc_packet_place){0});
    return packets;
}

void luc_packets_destroy(luc_packets *packets)
{
    if (!packets)
        return;
    luc_free(packets->ctx, packets->packet.bytes);
    luc_free(packets->ctx, packets);
}

static void open_page(luc_packets *packets, uint64_t offset)
{
    const luc_page_reader *pages = &packets->pages;
    packets->has_page = luc_page_read_next(&packets->pages, &packets->track, offset);
    packets->segment = packets->body_bytes = packets->ends_left = 0;
    for (size_t index = 0; packets->has_page && index < pages->page.segment_count; index++)
        packets->ends_left += luc_page_segment_sizes(pages)[index] < LUC_OGG_FULL_SEGMENT;
}

/* Passes segments up to the end of a packet or of the page. Returns whether it was a packet's. */
static bool pass_piece(luc_packets *packets)
{
    while (packets->segment < packets->pages.page.segment_count) {
        const uint8_t size_bytes = luc_page_segment_sizes(&packets->pages)[packets->segment++];
        packets->body_bytes += size_bytes;
        if (size_bytes < LUC_OGG_FULL_SEGMENT) {
            packets->ends_left--;
            return true;
        }
    }
    return false;
}

void luc_packets_go_to(luc_packets *packets, luc_packet_place place)
{
    open_page(packets, place.page_offset);
    while (packets->has_page && packets->segment < place.segment && pass_piece(packets))
        continue;
}

/* Returns whether the new page is the very next. */
static bool turn_page(luc_packets *packets)
{
    const luc_page before = packets->pages.page;
    if (before.flags & LUC_OGG_LAST_PAGE_FLAG)
        packets->has_page = false;
    else
        open_page(packets, before.end_offset);
    return packets->has_page && packets->pages.page.sequence == before.sequence + 1;
}

static bool append(luc_packets *packets, uint32_t first_byte, luc_error *err)
{
    luc_packet *packet = &packets->packet;
    const size_t piece_bytes = packets->body_bytes - first_byte;
    const size_t total_bytes = packet->size_bytes + piece_bytes;
    uint8_t *bytes =
        total_bytes > packets->track.most_packet_bytes
            ? NULL
            : luc_grow(packets->ctx, packet->bytes, &packets->capacity_bytes, total_bytes, 1, err);
    if (!bytes)
        return false;
    memcpy(bytes + packet->size_bytes, luc_page_body(&packets->pages) + first_byte, piece_bytes);
    packet->bytes = bytes;
    packet->size_bytes = total_bytes;
    return true;
}

bool luc_packets_read(luc_packets *packets, luc_error *err)
{
    luc_packet *packet = &packets->packet;
    const luc_page *page = &packets->pages.page;
    bool is_intact = false; /* All of a packet, as far as it has been read. */
    packet->follows_loss = false;
    while (packets->has_page) {
        if (packets->segment == page->segment_count) {
            if (!turn_page(packets)) {
                packet->follows_loss = true;
                is_intact = false;
            }
            continue;
        }
        if (packets->segment > 0 || !(page->flags & LUC_OGG_CONTINUED_FLAG)) {
            packet->place = (luc_packet_place){page->offset, packets->segment};
            packet->size_bytes = 0;
            is_intact = true;
        }
        const uint32_t first_byte = packets->body_bytes;
        const bool has_ended = pass_piece(packets);
        is_intact = is_intact && append(packets, first_byte, err);
        if (has_ended && is_intact && page->granule >= 0) {
            packet->count = luc_page_count(page, &packets->track) - packets->ends_left;
            return true;
        }
        packet->follows_loss |= has_ended;
        is_intact &= !has_ended;
    }
    return false;
}
