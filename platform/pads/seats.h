/* Which player each pad belongs to. A pad that comes back gets its old number. */
#ifndef LUC_PLATFORM_PADS_SEATS_H
#define LUC_PLATFORM_PADS_SEATS_H

#include <lucero/input.h>

/* Two hashes, neither of them 0. */
typedef struct luc_pad_identity {
    uint64_t model;
    uint64_t unit; /* Takes in a serial number or a socket, where that is known. */
} luc_pad_identity;

/* A zeroed one is empty. */
typedef struct luc_seats {
    luc_pad_identity last[LUC_MAX_PADS];
    bool is_taken[LUC_MAX_PADS];
} luc_seats;

/* `unit` may be empty. */
luc_pad_identity luc_pad_identify(const void *model, size_t model_bytes, const char *unit);

/* Takes the free seat that this pad last had, else one that its like had, else the first. With none
 * free it warns, and returns LUC_MAX_PADS. */
uint8_t luc_seats_take(luc_seats *seats, const luc_context *ctx, luc_pad_identity pad,
                       const char *name);
void luc_seats_leave(luc_seats *seats, const luc_context *ctx, uint8_t seat);

#endif
