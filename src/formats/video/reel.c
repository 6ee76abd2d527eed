/* Two heads read the packets. The player's are decoded. The scout runs ahead only when frames are
 * to be skipped, to find a key frame among them. */
#include "formats/video/reel.h"

#include "base/numbers.h"
#include "formats/video/theora.h"
#include "formats/video/ycbcr.h"

enum {
    NO_FRAME = -1,
    DECODER_BYTES_PER_SAMPLE = 6, /* libtheora keeps three frames, and two bytes of tokens. */
    FAR_FRAMES = 128              /* Beyond it, halving the file is quicker than reading on. */
};

/* What has been done with the packet that a head has in hand. */
typedef enum progress {
    UNTRIED,
    DECODED,
    DAMAGED
} progress;

typedef struct head {
    luc_packets *packets;
    int64_t passed_frame; /* The last that it has passed. */
    int64_t next_frame;   /* That of the packet in hand; INT64_MAX at the end. */
    progress progress;
} head;

struct luc_reel {
    luc_context *ctx;
    const luc_picture_facts *facts;
    luc_theora *theora;
    luc_canvas *canvas;
    head player, scout;
    int64_t key_frame; /* The scout's latest, or NO_FRAME. */
    luc_packet_place key_place;
    bool awaits_key_frame, is_undeveloped;
    uint64_t decoded_count, developed_count;
};

static void read_next(const luc_reel *reel, head *reader)
{
    const luc_packet *packet = &reader->packets->packet;
    const luc_picture_facts *facts = reel->facts;
    reader->next_frame = INT64_MAX;
    reader->progress = UNTRIED;
    while (reader->next_frame == INT64_MAX && luc_packets_read(reader->packets, NULL)) {
        if (!luc_packet_is_header(packet) && packet->count >= facts->first_count &&
            packet->count < facts->first_count + facts->frame_count)
            reader->next_frame = packet->count - facts->first_count;
    }
}

static void pass(const luc_reel *reel, head *reader)
{
    reader->passed_frame = reader->next_frame;
    read_next(reel, reader);
}

static void move(const luc_reel *reel, head *reader, luc_packet_place place)
{
    luc_packets_go_to(reader->packets, place);
    reader->passed_frame = NO_FRAME;
    read_next(reel, reader);
}

static void send_scout(luc_reel *reel, luc_packet_place place)
{
    move(reel, &reel->scout, place);
    reel->key_frame = NO_FRAME;
}

static void scout_up_to(luc_reel *reel, int64_t frame)
{
    head *scout = &reel->scout;
    for (; scout->next_frame <= frame; pass(reel, scout)) {
        if (luc_packet_is_key_frame(&scout->packets->packet)) {
            reel->key_frame = scout->next_frame;
            reel->key_place = scout->packets->packet.place;
        }
    }
}

static bool find_page(const luc_reel *reel, int64_t last_frame, luc_page *page)
{
    return last_frame >= 0 && luc_page_find_last(&reel->scout.packets->pages, &reel->facts->track,
                                                 reel->facts->first_count + last_frame, page);
}

/* A page's time names its key frame. But ffmpeg makes one up after a long gap, and damage may have
 * taken it, so the search goes further back until there is one. */
static void scout_from_afar(luc_reel *reel, int64_t frame)
{
    const luc_picture_facts *facts = reel->facts;
    luc_page page;
    int64_t from = find_page(reel, frame, &page)
                       ? (page.granule >> facts->track.granule_shift) - facts->first_count
                       : 0;
    for (int64_t span = FAR_FRAMES;; from -= span, span *= 2) {
        const bool has_page = find_page(reel, from - 1, &page);
        send_scout(reel, has_page ? (luc_packet_place){page.offset, 0} : facts->first_place);
        scout_up_to(reel, frame);
        if (reel->key_frame != NO_FRAME || !has_page)
            return;
    }
}

static void find_key_frame(luc_reel *reel, int64_t frame)
{
    const head *player = &reel->player, *scout = &reel->scout;
    if (frame < player->passed_frame || frame < scout->passed_frame ||
        frame - luc_max64(player->next_frame, scout->passed_frame) > FAR_FRAMES) {
        scout_from_afar(reel, frame);
        return;
    }
    if (scout->passed_frame < player->next_frame)
        send_scout(reel, player->packets->packet.place);
    scout_up_to(reel, frame);
}

static void go_to_start(luc_reel *reel)
{
    move(reel, &reel->player, reel->facts->first_place);
    reel->awaits_key_frame = true;
    reel->is_undeveloped = false;
}

void luc_reel_aim(luc_reel *reel, int64_t frame)
{
    head *player = &reel->player;
    const bool goes_back = frame < player->passed_frame;
    if (!goes_back && frame <= player->next_frame)
        return;
    find_key_frame(reel, frame);
    if (reel->key_frame != NO_FRAME && (goes_back || reel->key_frame > player->next_frame)) {
        move(reel, player, reel->key_place);
    } else if (goes_back) {
        go_to_start(reel);
        luc_draw_clear(reel->canvas, LUC_BLACK);
    }
}

static bool lacks_key_frame(const luc_reel *reel)
{
    const luc_packet *packet = &reel->player.packets->packet;
    return (reel->awaits_key_frame || packet->follows_loss) && !luc_packet_is_key_frame(packet);
}

static void decode_next(luc_reel *reel)
{
    head *player = &reel->player;
    const luc_packet *packet = &player->packets->packet;
    if (player->progress != UNTRIED || packet->size_bytes == 0 || lacks_key_frame(reel))
        return;
    player->progress = luc_theora_decode(reel->theora, packet) ? DECODED : DAMAGED;
    reel->decoded_count++;
}

bool luc_reel_step(luc_reel *reel, int64_t frame)
{
    if (reel->player.next_frame > frame)
        return false;
    decode_next(reel);
    reel->awaits_key_frame = lacks_key_frame(reel) || reel->player.progress == DAMAGED;
    reel->is_undeveloped |= reel->player.progress == DECODED;
    pass(reel, &reel->player);
    return true;
}

void luc_reel_work_ahead(luc_reel *reel)
{
    if (!reel->is_undeveloped && reel->player.next_frame != INT64_MAX)
        decode_next(reel);
}

static const uint8_t *sample_at(const luc_plane *plane, int32_t x, int32_t y)
{
    return plane->samples + y * plane->stride_bytes + x;
}

static void convert(const luc_reel *reel)
{
    const luc_ycbcr_kernels *kernels = luc_ycbcr_kernels_for(luc_context_cpu(reel->ctx));
    const luc_planes planes = luc_theora_planes(reel->theora);
    const luc_rect shown = reel->facts->shown;
    const luc_point shift = reel->facts->chroma_shift;
    luc_ycbcr_loop *convert_row = shift.x ? kernels->paired : kernels->single;
    /* A picture may start with the second pixel of a pair. */
    const size_t odd = (size_t)(shown.x & shift.x);
    luc_pixel *pixels = luc_canvas_edit(reel->canvas);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++, pixels += shown.width) {
        const uint8_t *luma = sample_at(&planes.luma, shown.x, y);
        const uint8_t *blue = sample_at(&planes.blue, shown.x >> shift.x, y >> shift.y);
        const uint8_t *red = sample_at(&planes.red, shown.x >> shift.x, y >> shift.y);
        if (odd)
            kernels->single(pixels, luma, blue, red, 1);
        convert_row(pixels + odd, luma + odd, blue + odd, red + odd, (size_t)shown.width - odd);
    }
}

const luc_canvas *luc_reel_develop(luc_reel *reel)
{
    if (reel->is_undeveloped) {
        convert(reel);
        reel->is_undeveloped = false;
        reel->developed_count++;
    }
    return reel->canvas;
}

luc_reel_tally luc_reel_get_tally(const luc_reel *reel)
{
    return (luc_reel_tally){reel->player.passed_frame, reel->decoded_count, reel->developed_count};
}

static bool equip(luc_reel *reel, const luc_stream *stream, luc_error *err)
{
    const luc_picture_facts *facts = reel->facts;
    reel->player.packets = luc_packets_create(reel->ctx, stream, facts->track, err);
    if (!reel->player.packets)
        return false;
    reel->theora = luc_theora_create(reel->player.packets, facts, err);
    if (!reel->theora)
        return false;
    reel->scout.packets = luc_packets_create(reel->ctx, stream, facts->track, err);
    if (!reel->scout.packets)
        return false;
    const luc_canvas_desc desc = {.width = facts->shown.width, .height = facts->shown.height};
    reel->canvas = luc_canvas_create(reel->ctx, &desc, err);
    return reel->canvas != NULL;
}

luc_reel *luc_reel_create(luc_context *ctx, const luc_footage *footage, luc_error *err)
{
    luc_reel *reel = luc_alloc_zeroed(ctx, 1, sizeof *reel, err);
    if (!reel)
        return NULL;
    reel->ctx = ctx;
    reel->facts = &footage->picture;
    reel->scout.passed_frame = reel->key_frame = NO_FRAME;
    if (!equip(reel, &footage->stream, err)) {
        luc_reel_destroy(reel);
        return NULL;
    }
    go_to_start(reel);
    return reel;
}

size_t luc_reel_most_bytes(const luc_footage *footage)
{
    const luc_picture_facts *facts = &footage->picture;
    const size_t pixel_count = (size_t)facts->shown.width * (size_t)facts->shown.height;
    const size_t packet_bytes = (size_t)luc_min64((int64_t)facts->track.most_packet_bytes,
                                                  (int64_t)footage->stream.size_bytes);
    return DECODER_BYTES_PER_SAMPLE * facts->sample_count + pixel_count * sizeof(luc_pixel) +
           2 * (sizeof(luc_packets) + packet_bytes);
}

void luc_reel_destroy(luc_reel *reel)
{
    if (!reel)
        return;
    luc_canvas_destroy(reel->canvas);
    luc_packets_destroy(reel->scout.packets);
    luc_theora_destroy(reel->theora);
    luc_packets_destroy(reel->player.packets);
    luc_free(reel->ctx, reel);
}
