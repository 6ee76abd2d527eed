#include "pads/seats.h"

#include "base/hash.h"

#include <string.h>

luc_pad_identity luc_pad_identify(const void *model, size_t model_bytes, const char *unit)
{
    const uint64_t hash = luc_hash_bytes(LUC_HASH_START, model, model_bytes);
    return (luc_pad_identity){hash | 1, luc_hash_bytes(hash, unit, strlen(unit)) | 1};
}

static int claim_to(const luc_seats *seats, uint8_t seat, luc_pad_identity pad)
{
    const luc_pad_identity *const last = &seats->last[seat];
    return seats->is_taken[seat] ? 0 : 1 + (last->model == pad.model) + (last->unit == pad.unit);
}

uint8_t luc_seats_take(luc_seats *seats, const luc_context *ctx, luc_pad_identity pad,
                       const char *name)
{
    uint8_t best = 0;
    for (uint8_t seat = 1; seat < LUC_MAX_PADS; seat++)
        if (claim_to(seats, seat, pad) > claim_to(seats, best, pad))
            best = seat;
    if (seats->is_taken[best]) {
        luc_log(ctx, LUC_LOG_WARNING, "the pad '%s' is not used, since there are %d already", name,
                LUC_MAX_PADS);
        return LUC_MAX_PADS;
    }
    seats->is_taken[best] = true;
    seats->last[best] = pad;
    luc_log(ctx, LUC_LOG_INFO, "pad %d is '%s'", best + 1, name);
    return best;
}

void luc_seats_leave(luc_seats *seats, const luc_context *ctx, uint8_t seat)
{
    seats->is_taken[seat] = false;
    luc_log(ctx, LUC_LOG_INFO, "pad %d was unplugged", seat + 1);
}
