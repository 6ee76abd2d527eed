#include "term/receipts.h"

#include <string.h>

enum {
    BYTES_PER_REQUEST = 4096,
    /* A quarter of a second at 1 Mbit/s. */
    WINDOW_BYTES = 32768,
    FIRST_PATIENCE_MS = 500,
    PATIENCE_MS = 10000
};

bool luc_term_receipts_allow(luc_term_receipts *receipts, uint64_t now_ms)
{
    const uint64_t patience_ms = receipts->is_answering ? PATIENCE_MS : FIRST_PATIENCE_MS;
    if (receipts->count > 0 && now_ms - receipts->news_ms > patience_ms)
        *receipts = (luc_term_receipts){.is_mute = true};
    size_t total_bytes = 0;
    for (size_t i = 0; i < receipts->count; i++)
        total_bytes += receipts->awaited_bytes[i];
    return total_bytes < WINDOW_BYTES;
}

bool luc_term_receipts_count(luc_term_receipts *receipts, size_t size_bytes, uint64_t now_ms)
{
    if (receipts->is_mute)
        return false;
    receipts->unasked_bytes += size_bytes;
    if (receipts->unasked_bytes < BYTES_PER_REQUEST || receipts->count == LUC_TERM_MAX_REQUESTS)
        return false;
    if (receipts->count == 0)
        receipts->news_ms = now_ms;
    receipts->awaited_bytes[receipts->count++] = receipts->unasked_bytes;
    receipts->unasked_bytes = 0;
    return true;
}

void luc_term_receipts_take(luc_term_receipts *receipts, uint64_t now_ms)
{
    if (receipts->is_answering && receipts->count > 0)
        memmove(receipts->awaited_bytes, receipts->awaited_bytes + 1,
                --receipts->count * sizeof(size_t));
    receipts->is_answering = true;
    receipts->is_mute = false;
    receipts->news_ms = now_ms;
}
