/* The draws of one frame. */
#ifndef LUC_RENDER_LIST_H
#define LUC_RENDER_LIST_H

#include "raster/canvas.h"

typedef struct luc_draw_list {
    luc_tape tape; /* First, so that its callback can find the list. */
    luc_context *ctx;
    luc_ticket *spare_tickets;
    uint32_t *positions; /* Room for whoever paints the list to choose among its draws. */
    uint8_t *copies;     /* Of the commands' text and points, one after another. */
    size_t copies_bytes, copies_capacity;
    bool out_of_memory; /* A draw is missing. */
} luc_draw_list;

/* Prepares a zeroed list, which must be freed even if this fails. */
bool luc_draw_list_init(luc_draw_list *list, luc_context *ctx, size_t capacity, luc_error *err);
void luc_draw_list_free(luc_draw_list *list);

void luc_draw_list_clear(luc_draw_list *list);

/* Sorts the tickets and points the commands at their copies. */
void luc_draw_list_finish(luc_draw_list *list);

/* The command that is painted at a position, once the list is finished. */
static inline const luc_command *luc_draw_list_at(const luc_draw_list *list, size_t position)
{
    return &list->tape.commands[list->tape.tickets[position].command];
}

/* Sorts by key, and keeps the order of equal keys. `spare` has room for as many. */
void luc_tickets_sort(luc_ticket *tickets, luc_ticket *spare, size_t count);

#endif
