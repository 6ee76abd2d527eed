#include <string.h>

#include "engine/console/console.h"
#include "engine/console/words.h"
#include "engine/engine.h"
#include "engine/replay/spelling.h"

enum {
    MOST_BATCHES = 256,
    MOST_MEBIBYTES = 16,
    DEEPEST = 16
};

/* A batch's own text, or a file or an alias that it is in the middle of. */
typedef struct passage {
    struct passage *outer;
    const char *next;
    const char *path; /* May be empty. */
    size_t size_bytes;
    int32_t line, depth;
    luc_author author;
    char texts[];
} passage;

typedef struct luc_batch {
    struct luc_batch *next;
    passage *innermost;
    int32_t waiting_ticks;
    bool is_echoed, waits_for_level;
    bool is_unwinding; /* All but its own text is being given up. */
} luc_batch;

static void pop(luc_console *console, luc_batch *batch)
{
    passage *finished = batch->innermost;
    batch->innermost = finished->outer;
    console->queue.text_bytes -= finished->size_bytes;
    luc_free(console->ctx, finished);
}

/* A game that floods the queue must leave the player room to stop it. */
static size_t share_of(luc_author author, size_t games_share)
{
    return author == LUC_AUTHOR_GAME ? games_share : 2 * games_share;
}

static bool push(luc_console *console, luc_batch *batch, const char *text, size_t size_bytes,
                 const char *path, luc_author author, luc_error *err)
{
    if (console->queue.text_bytes + size_bytes > share_of(author, MOST_MEBIBYTES) << 20)
        return luc_error_set(err, LUC_ERR_LIMIT, "at most %zu MiB of console commands can wait",
                             share_of(author, MOST_MEBIBYTES));
    const size_t path_bytes = strlen(path) + 1;
    passage *inner =
        luc_alloc_zeroed(console->ctx, 1, sizeof *inner + path_bytes + size_bytes + 1, err);
    if (!inner)
        return false;
    inner->outer = batch->innermost;
    inner->path = memcpy(inner->texts, path, path_bytes);
    inner->next = memcpy(inner->texts + path_bytes, text, size_bytes);
    inner->size_bytes = size_bytes;
    console->queue.text_bytes += size_bytes;
    inner->line = 1;
    inner->depth = inner->outer ? inner->outer->depth + 1 : 0;
    inner->author = author;
    batch->innermost = inner;
    return true;
}

bool luc_queue_add(luc_console *console, const char *text, luc_author author, luc_error *err)
{
    luc_queue *queue = &console->queue;
    if (queue->count >= share_of(author, MOST_BATCHES))
        return luc_error_set(err, LUC_ERR_LIMIT, "%zu console commands are waiting already",
                             queue->count);
    luc_batch *batch = luc_alloc_zeroed(console->ctx, 1, sizeof *batch, err);
    if (!batch || !push(console, batch, text, strlen(text), "", author, err)) {
        luc_free(console->ctx, batch);
        return false;
    }
    batch->is_echoed = author == LUC_AUTHOR_FLAG || author == LUC_AUTHOR_REPLAY_FLAG;
    luc_batch **link = &queue->first;
    while (*link)
        link = &(*link)->next;
    *link = batch;
    queue->count++;
    return true;
}

bool luc_console_run(luc_console *console, const char *text, luc_error *err)
{
    luc_engine_never_repeat_tick(console->engine);
    return luc_queue_add(console, text ? text : "", LUC_AUTHOR_GAME, err);
}

bool luc_queue_insert(luc_console *console, const char *text, size_t size_bytes, const char *path,
                      luc_author author, luc_error *err)
{
    luc_batch *batch = console->queue.running;
    if (batch->innermost->depth < DEEPEST)
        return push(console, batch, text, size_bytes, path ? path : "", author, err);

    batch->is_unwinding = true;
    luc_error_set(err, LUC_ERR_LIMIT, "files and aliases are nested over %d deep", DEEPEST);
    return luc_error_suggest(err, "look for one that runs itself");
}

void luc_queue_wait(luc_console *console, int32_t ticks)
{
    console->queue.running->waiting_ticks = ticks;
}

void luc_queue_wait_for_level(luc_console *console)
{
    console->queue.running->waits_for_level = true;
}

void luc_queue_charge(luc_console *console, uint64_t work)
{
    if (console->queue.running)
        *console->queue.work += work;
}

static void skip_separator(passage *source)
{
    if (*source->next && strchr("/'#", *source->next))
        source->next += strcspn(source->next, "\r\n");
    if (source->next[0] == '\r' && source->next[1] == '\n')
        source->next++;
    source->line += *source->next == '\n' || *source->next == '\r';
    source->next += *source->next != '\0';
}

static bool take_command(const luc_console *console, passage *source, char command[LUC_LINE_BYTES],
                         luc_error *err)
{
    const char *start = luc_skip_blanks(source->next);
    size_t size_bytes =
        *start == '#' ? 0 : luc_command_bytes(start, luc_console_is_code(console, start));
    source->next = start + size_bytes;
    skip_separator(source);

    while (size_bytes > 0 && strchr(" \t", start[size_bytes - 1]))
        size_bytes--;
    if (size_bytes >= LUC_LINE_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "a command can have at most %d bytes, not %zu",
                             LUC_LINE_BYTES - 1, size_bytes);
    memcpy(command, start, size_bytes);
    command[size_bytes] = '\0';
    return luc_check_utf8(command, err);
}

static void run_command(luc_console *console, passage *source)
{
    const int32_t line = source->line;
    console->queue.author = source->author;
    luc_queue_charge(console, LUC_COMMAND_WORK);

    char command[LUC_LINE_BYTES];
    luc_error err = {.code = LUC_ERR_GAME, .message = "the command failed"};
    if (take_command(console, source, command, &err) &&
        luc_console_dispatch(console, command, &err))
        return;
    if (*source->path)
        luc_error_prefix(&err, "%s:%d", source->path, (int)line);
    luc_console_say_error(console, &err);
}

static void run_batch(luc_console *console, luc_batch *batch, uint64_t *work)
{
    batch->waits_for_level &= luc_engine_next_level(console->engine) != NULL;
    console->queue.running = batch;
    console->queue.work = work;
    console->queue.is_echoed = batch->is_echoed;
    while (batch->innermost && *work < LUC_QUEUE_WORK_IN_TICK) {
        if (batch->waiting_ticks > 0 || batch->waits_for_level || console->engine->is_quitting)
            break;
        batch->is_unwinding &= batch->innermost->outer != NULL;
        if (!*batch->innermost->next || batch->is_unwinding)
            pop(console, batch);
        else
            run_command(console, batch->innermost);
    }
    console->queue.running = NULL;
    console->queue.work = NULL;
    console->queue.author = LUC_AUTHOR_GAME;
    console->queue.is_echoed = false;
}

static bool is_by(const luc_batch *batch, luc_author author)
{
    const passage *outermost = batch->innermost;
    while (outermost && outermost->outer)
        outermost = outermost->outer;
    return outermost && outermost->author == author;
}

/* The batch that asked for the snapshot is no part of it, and goes on after a load. */
static bool is_kept(const luc_queue *queue, const luc_batch *batch)
{
    return is_by(batch, LUC_AUTHOR_GAME) && batch != queue->running;
}

/* The game's own batches are part of its past, so they stand still while it goes back. */
static bool is_due(const luc_console *console, const luc_batch *batch, bool is_only_games)
{
    if (luc_replaying_is_held(console->engine))
        return is_by(batch, LUC_AUTHOR_PLAYER);
    if (!is_kept(&console->queue, batch))
        return !is_only_games;
    return !luc_engine_is_rewinding(console->engine);
}

static void run_batches(luc_console *console, bool is_only_games)
{
    luc_queue *queue = &console->queue;
    uint64_t games_work = 0, others_work = 0;
    /* What commands add meanwhile waits for the next tick, so that this ends. */
    luc_batch **link = &queue->first;
    for (size_t remaining = queue->count; remaining > 0; remaining--) {
        luc_batch *batch = *link;
        if (is_due(console, batch, is_only_games))
            run_batch(console, batch, is_by(batch, LUC_AUTHOR_GAME) ? &games_work : &others_work);
        if (batch->innermost) {
            link = &batch->next;
            continue;
        }
        *link = batch->next;
        queue->count--;
        luc_free(console->ctx, batch);
    }
}

static void advance_batches(luc_console *console, bool is_only_games)
{
    for (luc_batch *batch = console->queue.first; batch; batch = batch->next)
        batch->waiting_ticks -= batch->waiting_ticks > 0 && is_due(console, batch, is_only_games);
}

void luc_queue_run(luc_console *console)
{
    run_batches(console, false);
}

void luc_queue_advance(luc_console *console)
{
    advance_batches(console, false);
}

void luc_queue_catch_up(luc_console *console)
{
    run_batches(console, true);
    advance_batches(console, true);
}

bool luc_queue_has_games(const luc_console *console)
{
    const luc_batch *batch = console->queue.first;
    while (batch && !is_kept(&console->queue, batch))
        batch = batch->next;
    return batch != NULL;
}

void luc_queue_clear(luc_console *console)
{
    for (luc_batch *batch; (batch = console->queue.first);) {
        console->queue.first = batch->next;
        while (batch->innermost)
            pop(console, batch);
        luc_free(console->ctx, batch);
    }
    console->queue.count = 0;
}

/* What is left of each, from the outermost in. */
static void save_passages(const passage *inner, luc_stash *stash)
{
    if (inner->outer)
        save_passages(inner->outer, stash);
    luc_stash_text(stash, NULL, inner->next);
}

static void keep_batch(luc_console *console, luc_batch *batch, luc_stash *stash)
{
    luc_stash_enter(stash, NULL);
    batch->waiting_ticks =
        (int32_t)luc_stash_range(stash, "waiting_ticks", batch->waiting_ticks, 0, INT32_MAX);
    LUC_STASH(stash, "waits_for_level", &batch->waits_for_level);
    const size_t count = luc_stash_enter_list(stash, "texts", 0);
    if (luc_stash_is_loading(stash))
        pop(console, batch);
    else
        save_passages(batch->innermost, stash);
    for (size_t index = 0; index < count && index <= DEEPEST; index++) {
        const char *text = luc_stash_text(stash, NULL, NULL);
        if (text)
            push(console, batch, text, strlen(text), "", LUC_AUTHOR_GAME, luc_stash_error(stash));
    }
    luc_stash_leave(stash);
    luc_stash_leave(stash);
}

/* While the queue runs its links must stay, and it frees empty batches itself. */
static void drop_kept(luc_console *console)
{
    luc_queue *queue = &console->queue;
    for (luc_batch **link = &queue->first; *link;) {
        luc_batch *batch = *link;
        const bool is_dropped = is_kept(queue, batch);
        while (is_dropped && batch->innermost)
            pop(console, batch);
        if (!is_dropped || queue->running) {
            link = &batch->next;
            continue;
        }
        *link = batch->next;
        queue->count--;
        luc_free(console->ctx, batch);
    }
}

void luc_queue_keep(luc_console *console, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "commands", 0);
    if (luc_stash_is_loading(stash))
        drop_kept(console);
    for (luc_batch *batch = console->queue.first; batch; batch = batch->next) {
        if (is_kept(&console->queue, batch))
            keep_batch(console, batch, stash);
    }
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        if (!luc_queue_add(console, "", LUC_AUTHOR_GAME, luc_stash_error(stash)))
            break;
        luc_batch *last = console->queue.first;
        while (last && last->next)
            last = last->next;
        if (last)
            keep_batch(console, last, stash);
    }
    luc_stash_leave(stash);
}
