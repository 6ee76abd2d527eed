/* Keeps the picture close behind the game. SSH accepts megabytes however slow its link is, so
 * writes that succeed prove nothing: the terminal is asked to say how far it has come. */
#ifndef LUC_PLATFORM_TERM_RECEIPTS_H
#define LUC_PLATFORM_TERM_RECEIPTS_H

#include <lucero/base.h>

#define LUC_TERM_ASK_FOR_RECEIPT "\033[5n"

enum {
    LUC_TERM_MAX_REQUESTS = 16
};

/* All zero at first, when the answer to one request is expected: that of the opening. */
typedef struct luc_term_receipts {
    size_t awaited_bytes[LUC_TERM_MAX_REQUESTS]; /* What each request follows, oldest first. */
    size_t count, unasked_bytes;
    uint64_t news_ms;
    bool is_answering;
    bool is_mute; /* It has let us wait too long, and is neither asked nor waited for. */
} luc_term_receipts;

/* Whether little enough is on its way for another frame to set out. */
bool luc_term_receipts_allow(luc_term_receipts *receipts, uint64_t now_ms);

/* Counts bytes that are to be sent. Returns whether a request must follow them. */
bool luc_term_receipts_count(luc_term_receipts *receipts, size_t size_bytes, uint64_t now_ms);

void luc_term_receipts_take(luc_term_receipts *receipts, uint64_t now_ms);

#endif
