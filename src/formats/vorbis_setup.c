/* The layout is that of section 3.2.1 of the Vorbis I specification. */
#include "formats/vorbis_setup.h"

#include <string.h>

#include "formats/video/packets.h"

#define SETUP_SIGNATURE "\5vorbis"

enum {
    HEADER_COUNT = 3,
    MOST_HEADER_BYTES = 64 << 20, /* The comments may hold a picture. */
    MOST_CODEBOOK_MIB = 4,
    ENTRY_BYTES = 20, /* What libvorbis takes for one, besides its values. */
    LATTICE_LOOKUP = 1
};

typedef struct bit_reader {
    const luc_packet *packet;
    uint64_t place;
} bit_reader;

static bool has_ended(const bit_reader *bits)
{
    return bits->place / 8 >= bits->packet->size_bytes;
}

/* Past the end there are zeroes. */
static uint32_t take(bit_reader *bits, uint32_t count)
{
    uint32_t number = 0;
    for (uint32_t index = 0; index < count && !has_ended(bits); index++, bits->place++)
        number |= (uint32_t)(bits->packet->bytes[bits->place / 8] >> bits->place % 8 & 1) << index;
    return number;
}

static void skip_lengths(bit_reader *bits, uint32_t entry_count)
{
    const bool is_ordered = take(bits, 1);
    if (is_ordered) {
        take(bits, 5);
        for (int64_t left = entry_count; left > 0 && !has_ended(bits);)
            left -= take(bits, (uint32_t)(32 - __builtin_clz((uint32_t)left)));
        return;
    }
    const bool is_sparse = take(bits, 1);
    for (uint32_t entry = 0; entry < entry_count && !has_ended(bits); entry++)
        take(bits, !is_sparse || take(bits, 1) ? 5 : 0);
}

/* The greatest number that, to the power of the dimensions, is within the entries. */
static uint32_t lattice_side(uint32_t entry_count, uint32_t dimension_count)
{
    for (uint32_t side = 1; dimension_count > 0; side++) {
        uint64_t power = 1;
        for (uint32_t done = 0; done < dimension_count && power <= entry_count; done++)
            power *= side;
        if (power > entry_count)
            return side - 1;
    }
    return 0;
}

static void skip_values(bit_reader *bits, uint32_t entry_count, uint32_t dimension_count)
{
    const uint32_t lookup = take(bits, 4);
    if (!lookup)
        return;
    bits->place += 64; /* The least value, and the step. */
    const uint64_t value_bits = take(bits, 4) + 1;
    const uint64_t value_count = lookup == LATTICE_LOOKUP
                                     ? lattice_side(entry_count, dimension_count)
                                     : (uint64_t)entry_count * dimension_count;
    bits->place += 1 + value_count * value_bits;
}

static bool check_codebooks(const luc_packet *setup, luc_error *err)
{
    bit_reader bits = {setup, 8 * strlen(SETUP_SIGNATURE)};
    uint64_t total_bytes = 0;
    for (uint32_t left = take(&bits, 8) + 1; left > 0; left--) {
        bits.place += 24; /* A fixed pattern. */
        const uint32_t dimension_count = take(&bits, 16);
        const uint32_t entry_count = take(&bits, 24);
        total_bytes += entry_count * (ENTRY_BYTES + (uint64_t)dimension_count * sizeof(float));
        if (total_bytes > (uint64_t)MOST_CODEBOOK_MIB << 20)
            return luc_error_set(err, LUC_ERR_LIMIT,
                                 "the Vorbis codebooks are over the limit of %d MiB",
                                 MOST_CODEBOOK_MIB);
        skip_lengths(&bits, entry_count);
        skip_values(&bits, entry_count, dimension_count);
    }
    return true;
}

bool luc_vorbis_check_setup(luc_context *ctx, const luc_stream *stream, uint64_t offset,
                            uint32_t serial, luc_error *err)
{
    const luc_track track = {.serial = serial, .most_packet_bytes = MOST_HEADER_BYTES};
    luc_packets *packets = luc_packets_create(ctx, stream, track, err);
    if (!packets)
        return false;
    luc_packets_go_to(packets, (luc_packet_place){.page_offset = offset});
    const luc_packet *packet = &packets->packet;
    luc_error cause = {LUC_ERR_CORRUPT, "the Vorbis headers are damaged or incomplete"};
    int count = 0;
    while (count < HEADER_COUNT && luc_packets_read(packets, &cause) && !packet->follows_loss)
        count++;
    const bool is_sound = count == HEADER_COUNT && check_codebooks(packet, &cause);
    luc_packets_destroy(packets);
    if (!is_sound && err)
        *err = cause;
    return is_sound;
}
