/* Commands that wait to be run. Each text is a batch, so that one's `wait` holds up no other. */
#ifndef LUC_ENGINE_CONSOLE_QUEUE_H
#define LUC_ENGINE_CONSOLE_QUEUE_H

#include <lucero/console.h>

/* Who wrote a command. A game's, which may be a stranger's mod, is trusted less. */
typedef enum luc_author {
    LUC_AUTHOR_GAME,
    LUC_AUTHOR_PLAYER,
    LUC_AUTHOR_FLAG, /* The player, by --exec. */
    /* The same two from a replay, which is trusted no more than a game. */
    LUC_AUTHOR_REPLAY,
    LUC_AUTHOR_REPLAY_FLAG
} luc_author;

/* Work is counted as BASIC's instructions are. The game's commands may do so much in a tick, and so
 * may everybody else's; then they wait for the next. */
enum {
    LUC_QUEUE_WORK_IN_TICK = 50000000,
    LUC_COMMAND_WORK = LUC_QUEUE_WORK_IN_TICK / 1000,
    LUC_HEAVY_COMMAND_WORK = LUC_QUEUE_WORK_IN_TICK / 50
};

typedef struct luc_queue {
    struct luc_batch *first;
    size_t count, text_bytes;
    uint64_t *work; /* Of the running batch's side, in this tick. */
    struct luc_batch *running;
    luc_author author; /* Of the running command. */
    bool is_echoed;    /* What it prints goes to the terminal too. */
} luc_queue;

/* Adds a batch. */
bool luc_queue_add(luc_console *console, const char *text, luc_author author, luc_error *err);
/* Makes the running batch run a text before it goes on. `path` is for messages, and may be NULL. */
bool luc_queue_insert(luc_console *console, const char *text, size_t size_bytes, const char *path,
                      luc_author author, luc_error *err);
/* Makes the running batch go on only after some ticks. */
void luc_queue_wait(luc_console *console, int32_t ticks);
/* Or once no level is on its way. */
void luc_queue_wait_for_level(luc_console *console);

/* Adds to the work of the running command, if there is one. */
void luc_queue_charge(luc_console *console, uint64_t work);

/* Runs each batch until it ends or waits. */
void luc_queue_run(luc_console *console);
/* Counts a tick. */
void luc_queue_advance(luc_console *console);
/* Both, for the game's own batches, which miss their turn in the tick that ends a rewind. */
void luc_queue_catch_up(luc_console *console);
bool luc_queue_has_games(const luc_console *console);
void luc_queue_clear(luc_console *console);

#endif
