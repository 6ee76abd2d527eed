/* The state stack. */
#include <string.h>

#include "base/context.h"
#include "engine/engine.h"

enum {
    MOST_STATES = 256,
    MOST_CHANGES = 1024 /* After one tick, with those that entering and leaving ask for. */
};

typedef enum operation {
    PUSH,
    REPLACE,
    POP,
    POP_ALL
} operation;

typedef struct luc_state_change {
    operation operation;
    luc_state state;
    bool has_begun; /* The top state has paused or left. */
} luc_state_change;

/* All the memory is found now, so that making the change cannot fail. */
static bool ask(luc_engine *engine, operation wanted, const luc_state *state, luc_error *err)
{
    luc_states *states = &engine->flow.states;
    size_t count = wanted == POP_ALL ? 0 : states->promised_count;
    count -= count > 0 && wanted != PUSH;
    count += state != NULL;
    if (count > MOST_STATES)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "there can be at most %d states; is one pushed in every tick?",
                             MOST_STATES);
    if (states->change_count == MOST_CHANGES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the states can change at most %d times in a tick",
                             MOST_CHANGES);

    luc_state *stack =
        luc_grow(engine->ctx, states->stack, &states->capacity, count + 1, sizeof *stack, err);
    if (!stack)
        return false;
    states->stack = stack;
    luc_state_change *changes = luc_grow(engine->ctx, states->changes, &states->change_capacity,
                                         states->change_count + 1, sizeof *changes, err);
    if (!changes)
        return false;
    states->changes = changes;
    changes[states->change_count++] =
        (luc_state_change){.operation = wanted, .state = state ? *state : (luc_state){0}};
    states->promised_count = count;
    return true;
}

bool luc_engine_push_state(luc_engine *engine, const luc_state *state, luc_error *err)
{
    return ask(engine, PUSH, state, err);
}

bool luc_engine_replace_state(luc_engine *engine, const luc_state *state, luc_error *err)
{
    return ask(engine, REPLACE, state, err);
}

bool luc_engine_pop_state(luc_engine *engine, luc_error *err)
{
    return ask(engine, POP, NULL, err);
}

bool luc_engine_pop_all_states(luc_engine *engine, luc_error *err)
{
    return ask(engine, POP_ALL, NULL, err);
}

size_t luc_engine_state_count(const luc_engine *engine)
{
    return engine->flow.states.count;
}

const luc_state *luc_states_promised_top(const luc_engine *engine)
{
    const luc_states *states = &engine->flow.states;
    if (states->change_count == 0)
        return states->count > 0 ? &states->stack[states->count - 1] : NULL;
    const luc_state_change *last = &states->changes[states->change_count - 1];
    return last->operation == PUSH || last->operation == REPLACE ? &last->state : NULL;
}

bool luc_states_withdraw_pop(luc_engine *engine, const void *user)
{
    luc_states *states = &engine->flow.states;
    if (states->change_count != 1 || states->changes->operation != POP ||
        states->changes->has_begun || states->count == 0 ||
        states->stack[states->count - 1].user != user)
        return false;
    states->change_count = 0;
    states->promised_count = states->count;
    return true;
}

/* A copy, since a callback may make the stack move. With no states it has no callbacks. */
static luc_state top_of(const luc_engine *engine)
{
    const luc_states *states = &engine->flow.states;
    return states->count > 0 ? states->stack[states->count - 1] : (luc_state){0};
}

static void tell(luc_engine *engine, void (*callback)(luc_engine *engine, void *user), void *user)
{
    if (callback)
        callback(engine, user);
}

static void leave_top(luc_engine *engine)
{
    const luc_state top = top_of(engine);
    tell(engine, top.leave, top.user);
    engine->flow.states.count -= engine->flow.states.count > 0;
    if (top.release)
        top.release(top.user);
}

/* Returns false if a halt stopped it halfway. */
static bool make_change(luc_engine *engine, size_t index)
{
    luc_states *states = &engine->flow.states;
    const luc_state_change change = states->changes[index];
    states->changes[index].has_begun = true;
    if (!change.has_begun && change.operation == PUSH)
        tell(engine, top_of(engine).pause, top_of(engine).user);
    else if (!change.has_begun)
        leave_top(engine);
    while (change.operation == POP_ALL && states->count > 0 && !engine->is_halted)
        leave_top(engine);
    if (engine->is_halted)
        return false;

    if (change.operation == POP) {
        tell(engine, top_of(engine).resume, top_of(engine).user);
    } else if (change.operation != POP_ALL) {
        states->stack[states->count++] = change.state;
        tell(engine, change.state.enter, change.state.user);
    }
    return true;
}

void luc_states_settle(luc_engine *engine)
{
    luc_states *states = &engine->flow.states;
    size_t made_count = 0;
    while (made_count < states->change_count && !engine->is_halted &&
           make_change(engine, made_count))
        made_count++;
    states->change_count -= made_count;
    if (states->change_count > 0)
        memmove(states->changes, states->changes + made_count,
                states->change_count * sizeof *states->changes);
}

void luc_states_update(luc_engine *engine)
{
    if (engine->flow.states.count > 0)
        tell(engine, top_of(engine).update, top_of(engine).user);
    else
        tell(engine, engine->game->update, engine->game->user);
}

void luc_states_draw(const luc_engine *engine, luc_canvas *screen)
{
    const luc_states *states = &engine->flow.states;
    size_t hidden_count = states->count; /* With the game, which lies under the first state. */
    while (hidden_count > 0 && states->stack[hidden_count - 1].shows_below)
        hidden_count--;
    if (hidden_count == 0 && engine->game->draw)
        engine->game->draw(engine, engine->game->user, screen);

    for (size_t index = hidden_count - (hidden_count > 0); index < states->count; index++) {
        luc_canvas_reset_clip(screen);
        luc_canvas_set_blend(screen, LUC_BLEND_NORMAL);
        luc_canvas_set_order(screen,
                             (luc_order){.layer = (int32_t)(index + 1) * LUC_LAYERS_PER_STATE});
        if (states->stack[index].draw)
            states->stack[index].draw(engine, states->stack[index].user, screen);
    }
}

static void release_all(luc_engine *engine)
{
    luc_states *states = &engine->flow.states;
    while (states->count > 0) {
        const luc_state *top = &states->stack[--states->count];
        if (top->release)
            top->release(top->user);
    }
    luc_states_stop(engine);
}

static luc_state *revive(luc_engine *engine, luc_stash *stash, const char *name)
{
    luc_states *states = &engine->flow.states;
    const luc_game *game = engine->game;
    luc_state *stack = luc_grow(engine->ctx, states->stack, &states->capacity, states->count + 2,
                                sizeof *stack, luc_stash_error(stash));
    if (!stack)
        return NULL;
    states->stack = stack;
    luc_state *made = &stack[states->count];
    *made = (luc_state){0};
    const bool is_revived =
        name && states->count < MOST_STATES &&
        (luc_prompts_revive_state(engine, name, made, luc_stash_error(stash)) ||
         (game->revive_state && game->revive_state(engine, game->user, name, made)));
    if (!is_revived) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the game cannot bring back its state '%s'", name ? name : "");
        return NULL;
    }
    states->promised_count = ++states->count;
    return made;
}

void luc_states_keep(luc_engine *engine, luc_stash *stash)
{
    luc_states *states = &engine->flow.states;
    const bool is_loading = luc_stash_is_loading(stash);
    if (is_loading)
        release_all(engine);
    else if (states->change_count > 0)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the states are about to change; try again after this tick");
    const size_t count = luc_stash_enter_list(stash, "stack", states->count);
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, NULL);
        const char *name =
            luc_stash_text(stash, "name", is_loading ? NULL : states->stack[index].name);
        luc_state *state = is_loading ? revive(engine, stash, name) : &states->stack[index];
        if (!name)
            luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                          "a state with no name cannot be stored");
        if (state)
            LUC_STASH(stash, "shows_below", &state->shows_below);
        luc_stash_enter(stash, "data");
        if (state && state->keep)
            state->keep(engine, state->user, stash);
        luc_stash_leave(stash);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

void luc_states_stop(luc_engine *engine)
{
    luc_states *states = &engine->flow.states;
    while (states->count > 0)
        leave_top(engine);
    for (size_t index = 0; index < states->change_count; index++) {
        const luc_state *unused = &states->changes[index].state;
        if (unused->release)
            unused->release(unused->user);
    }
    luc_free(engine->ctx, states->stack);
    luc_free(engine->ctx, states->changes);
    *states = (luc_states){0};
}
