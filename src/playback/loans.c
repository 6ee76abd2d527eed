#include "playback/loans.h"

#include <stdatomic.h>
#include <string.h>

#include "base/context.h"
#include "base/thread.h"
#include "playback/ring.h"

/* Enough for a full mixer on the device, and as many voices again on their way there. */
#define MAX_LOANS (2 * LUC_MIXER_SLOTS)

/* One thread alone may move a loan on from each state. */
typedef enum loan_state {
    LOAN_FREE,         /* The game's thread lends it. */
    LOAN_PLAYING,      /* The device's thread returns it. */
    LOAN_STREAMING,    /* The device's thread ends the stream. */
    LOAN_STREAM_ENDED, /* The decoder thread returns it. */
    LOAN_RETURNED      /* The game's thread frees it. */
} loan_state;

typedef struct loan {
    _Atomic loan_state state;
    luc_ring *ring;
    sem_t *wake;
    luc_voice_state voice; /* As it was when lent. */
} loan;

struct luc_loans {
    luc_context *ctx;
    pthread_t decoder;
    sem_t wake;
    atomic_bool quitting;
    size_t lent_count;
    _Atomic size_t used_count; /* The entries from this one on are uninitialised. */
    loan entries[MAX_LOANS];
};

/* Gives every stream one turn, so that none waits for another's whole ring. */
static bool decode_round(luc_loans *loans)
{
    bool worked = false;
    for (size_t i = 0; i < atomic_load(&loans->used_count); i++) {
        loan *entry = &loans->entries[i];
        const loan_state state = atomic_load(&entry->state);
        if (state == LOAN_STREAM_ENDED) {
            atomic_store(&entry->state, LOAN_RETURNED);
        } else if (state == LOAN_STREAMING && !luc_ring_is_full(entry->ring)) {
            luc_ring_top_up(entry->ring);
            worked = true;
        }
    }
    return worked;
}

static void *run_decoder(void *argument)
{
    luc_loans *loans = argument;
    while (!atomic_load(&loans->quitting)) {
        if (!decode_round(loans))
            sem_wait(&loans->wake);
    }
    return NULL;
}

luc_loans *luc_loans_create(luc_context *ctx, luc_error *err)
{
    luc_loans *loans = luc_alloc(ctx, 1, sizeof *loans, err);
    if (!loans)
        return NULL;
    loans->ctx = ctx;
    loans->lent_count = 0;
    atomic_init(&loans->quitting, false);
    atomic_init(&loans->used_count, 0);
    sem_init(&loans->wake, 0, 0);

    const int status = luc_thread_start(&loans->decoder, run_decoder, loans);
    if (status != 0) {
        luc_error_set(err, LUC_ERR_DEVICE, "cannot start the thread that decodes music: %s",
                      strerror(status));
        sem_destroy(&loans->wake);
        luc_free(ctx, loans);
        return NULL;
    }
    return loans;
}

static void free_entry(luc_loans *loans, loan *entry)
{
    luc_ring_destroy(entry->ring);
    luc_sound_destroy(entry->voice.sound);
    atomic_store(&entry->state, LOAN_FREE);
    loans->lent_count--;
}

void luc_loans_destroy(luc_loans *loans)
{
    if (!loans)
        return;
    atomic_store(&loans->quitting, true);
    sem_post(&loans->wake);
    pthread_join(loans->decoder, NULL);
    sem_destroy(&loans->wake);
    for (size_t i = 0; i < atomic_load(&loans->used_count); i++) {
        if (atomic_load(&loans->entries[i].state) != LOAN_FREE)
            free_entry(loans, &loans->entries[i]);
    }
    luc_free(loans->ctx, loans);
}

void luc_loans_collect(luc_loans *loans)
{
    const size_t used_count = atomic_load(&loans->used_count);
    for (size_t i = 0; i < used_count; i++) {
        if (atomic_load(&loans->entries[i].state) == LOAN_RETURNED)
            free_entry(loans, &loans->entries[i]);
    }
}

bool luc_loans_have_room(const luc_loans *loans)
{
    return loans->lent_count < MAX_LOANS;
}

static loan *find_free_entry(luc_loans *loans)
{
    const size_t used_count = atomic_load(&loans->used_count);
    for (size_t i = 0; i < used_count; i++) {
        if (atomic_load(&loans->entries[i].state) == LOAN_FREE)
            return &loans->entries[i];
    }
    loan *entry = &loans->entries[used_count];
    atomic_init(&entry->state, LOAN_FREE);
    entry->wake = &loans->wake;
    atomic_store(&loans->used_count, used_count + 1);
    return entry;
}

const luc_voice_state *luc_loans_lend(luc_loans *loans, const luc_voice_state *voice,
                                      luc_error *err)
{
    luc_ring *ring = NULL;
    if (voice->sound->info.streamed) {
        ring = luc_ring_create(voice->sound, voice->loops, voice->position >> LUC_PHASE_BITS,
                               &loans->wake, err);
        if (!ring)
            return NULL;
    }

    loan *entry = find_free_entry(loans);
    entry->ring = ring;
    entry->voice = *voice;
    entry->voice.feed = ring ? luc_ring_feed(ring) : NULL;
    entry->voice.token = entry;
    luc_sound_retain(voice->sound);
    loans->lent_count++;
    atomic_store(&entry->state, ring ? LOAN_STREAMING : LOAN_PLAYING);
    if (ring)
        sem_post(&loans->wake);
    return &entry->voice;
}

void luc_loans_give_back(const luc_voice_state *voice)
{
    loan *entry = voice->token;
    atomic_store(&entry->state, voice->feed ? LOAN_STREAM_ENDED : LOAN_RETURNED);
    if (voice->feed)
        sem_post(entry->wake);
}

bool luc_loans_are_decoded(const luc_loans *loans)
{
    for (size_t i = 0; i < atomic_load(&loans->used_count); i++) {
        const loan *entry = &loans->entries[i];
        const loan_state state = atomic_load(&entry->state);
        if (state == LOAN_STREAM_ENDED ||
            (state == LOAN_STREAMING && !luc_ring_is_full(entry->ring)))
            return false;
    }
    return true;
}
