#include "playback/ring.h"

#include <stdatomic.h>

#include "base/context.h"
#include "base/numbers.h"

#define RING_FRAMES 32768 /* 0.68 s */
/* The decoder is woken for each chunk, since on one core a burst of several would delay a frame. */
#define CHUNK_FRAMES 1024
#define HEAD_START_FRAMES 4096

struct luc_ring {
    luc_feed feed;
    luc_reader reader;
    sem_t *wake;
    uint64_t first_frame;
    uint64_t next_frame; /* To be decoded. */
    /* Counts of frames from the first, which wrap. A fast voice may take `spent` past `written`. */
    _Atomic uint32_t written, spent;
    int16_t samples[];
};

static int16_t *frame_in(luc_ring *ring, uint32_t count)
{
    return ring->samples + luc_sound_samples_in(ring->reader.sound, count % RING_FRAMES);
}

static luc_span peek_ring(luc_feed *feed, uint64_t unrolled_frame)
{
    luc_ring *ring = (luc_ring *)feed;
    const uint32_t wanted = (uint32_t)(unrolled_frame - ring->first_frame);

    /* The frame before the wanted one stays, as it may be asked for again. */
    const uint32_t spent = atomic_load_explicit(&ring->spent, memory_order_relaxed);
    if ((int32_t)(wanted - spent) > 1) {
        atomic_store_explicit(&ring->spent, wanted - 1, memory_order_release);
        if ((wanted - 1) / CHUNK_FRAMES != spent / CHUNK_FRAMES)
            sem_post(ring->wake);
    }

    const int32_t ready =
        (int32_t)(atomic_load_explicit(&ring->written, memory_order_acquire) - wanted);
    const int32_t before_wrap = (int32_t)(RING_FRAMES - wanted % RING_FRAMES);
    return (luc_span){frame_in(ring, wanted), (uint32_t)luc_clamp(ready, 0, before_wrap)};
}

luc_ring *luc_ring_create(const luc_sound *sound, bool loops, uint64_t first_unrolled_frame,
                          sem_t *wake, luc_error *err)
{
    const size_t samples_bytes = luc_sound_samples_in(sound, RING_FRAMES) * sizeof(int16_t);
    luc_ring *ring = luc_alloc(sound->ctx, 1, sizeof *ring + samples_bytes, err);
    if (!ring)
        return NULL;
    if (!luc_reader_open(&ring->reader, sound, loops, err)) {
        luc_free(sound->ctx, ring);
        return NULL;
    }
    ring->feed.peek = peek_ring;
    ring->wake = wake;
    ring->first_frame = ring->next_frame = first_unrolled_frame;
    atomic_init(&ring->written, 0);
    atomic_init(&ring->spent, 0);
    while (ring->next_frame - ring->first_frame < HEAD_START_FRAMES)
        luc_ring_top_up(ring);
    return ring;
}

void luc_ring_destroy(luc_ring *ring)
{
    if (!ring)
        return;
    luc_reader_close(&ring->reader);
    luc_free(ring->reader.sound->ctx, ring);
}

luc_feed *luc_ring_feed(luc_ring *ring)
{
    return &ring->feed;
}

static int32_t frames_held(const luc_ring *ring)
{
    return (int32_t)(atomic_load(&ring->written) - atomic_load(&ring->spent));
}

bool luc_ring_is_full(const luc_ring *ring)
{
    return frames_held(ring) > RING_FRAMES - CHUNK_FRAMES;
}

void luc_ring_top_up(luc_ring *ring)
{
    const uint32_t written = (uint32_t)(ring->next_frame - ring->first_frame);
    luc_reader_read(&ring->reader, frame_in(ring, written), ring->next_frame, CHUNK_FRAMES);
    ring->next_frame += CHUNK_FRAMES;
    atomic_store_explicit(&ring->written, written + CHUNK_FRAMES, memory_order_release);
}
