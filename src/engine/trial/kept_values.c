/* Assertions on a game in C, such as `hero.x >= 400`. The names are those of its `keep`. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "engine/engine.h"
#include "engine/replay/spelling.h"
#include "engine/trial/examiner.h"
#include "engine/trial/states.h"

enum {
    LESS = 1,
    EQUAL = 2,
    GREATER = 4
};

typedef struct comparison {
    const char *name;
    uint32_t orders; /* Those for which it holds. */
    luc_datum value;
} comparison;

static bool parse(comparison *wanted, char *text, luc_error *err)
{
    static const struct {
        const char *sign;
        uint32_t orders;
    } signs[] = {{"<=", LESS | EQUAL},
                 {">=", GREATER | EQUAL},
                 {"<>", LESS | GREATER},
                 {"!=", LESS | GREATER},
                 {"==", EQUAL},
                 {"=", EQUAL},
                 {"<", LESS},
                 {">", GREATER}};
    char *sign = text + strcspn(text, "<>=!");
    for (size_t index = 0; index < LUC_COUNT_OF(signs); index++) {
        if (strncmp(sign, signs[index].sign, strlen(signs[index].sign)) != 0)
            continue;
        char *rest = sign + strlen(signs[index].sign);
        *sign = '\0';
        *wanted = (comparison){luc_spelling_trim(text), signs[index].orders};
        const bool is_text = luc_spelling_is_at_quote(rest);
        const char *value = luc_spelling_take_text(&rest, err);
        if (!value || !luc_level_parse_datum(is_text ? "text" : "", value, &wanted->value, err))
            return false;
        if (luc_spelling_is_at_end(rest) && (is_text || wanted->value.type != LUC_DATUM_TEXT))
            return true;
        break;
    }
    return luc_error_set(err, LUC_ERR_CORRUPT,
                         "in a game in C, an assertion compares one name with a number, True, "
                         "False or a text in quotes, as in: assert x >= 400");
}

static const luc_stash_node *find_item(const luc_stash_node *list, const char *digits)
{
    char *end;
    unsigned long index = strtoul(digits, &end, 10);
    const luc_stash_node *item = *end || list->type != LUC_STASH_LIST ? NULL : list->first;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

/* The parts of `enemies(2).x` are "enemies", "2" and "x". */
static const luc_stash_node *find(const luc_stash_node *node, const char *name, luc_error *err)
{
    static const char gaps[] = ".()[]";
    for (const char *next = name; *next; next += strspn(next, gaps)) {
        char part[128];
        snprintf(part, sizeof part, "%.*s", (int)strcspn(next, gaps), next);
        next += strcspn(next, gaps);
        const luc_stash_node *inner = luc_stash_node_member(node, part);
        if (inner || (inner = find_item(node, part))) {
            node = inner;
            continue;
        }
        luc_suggestion suggestion = {part};
        const bool is_group = node->type == LUC_STASH_GROUP || node->type == LUC_STASH_END;
        for (inner = is_group ? node->first : NULL; inner; inner = inner->next)
            luc_suggestion_consider(&suggestion, inner->name);
        luc_error_set(err, LUC_ERR_NOT_FOUND, "the game's keep stores no '%s'%s", name,
                      luc_suggestion_text(&suggestion));
        return NULL;
    }
    return node;
}

/* 0 if they are of different types. */
static uint32_t order_of(const luc_stash_node *node, const luc_datum *value)
{
    const bool is_flag = node->type == LUC_STASH_TRUE || node->type == LUC_STASH_FALSE;
    const bool is_number = value->type == LUC_DATUM_WHOLE || value->type == LUC_DATUM_NUMBER;
    const double other = value->number;
    double kept = node->type == LUC_STASH_TRUE;
    if (node->type == LUC_STASH_TEXT && value->type == LUC_DATUM_TEXT) {
        const int order = strcmp(node->text, value->text);
        return order < 0 ? LESS : order > 0 ? GREATER : EQUAL;
    }
    if (node->type == LUC_STASH_WHOLE && is_number) {
        kept = (double)(int64_t)node->bits;
    } else if (node->type == LUC_STASH_DOUBLE && is_number) {
        memcpy(&kept, &node->bits, sizeof kept);
    } else if (!is_flag || value->type != LUC_DATUM_FLAG) {
        return 0;
    }
    return kept < other ? LESS : kept > other ? GREATER : kept == other ? EQUAL : 0;
}

static bool take_kept(luc_engine *engine, luc_stashed *kept, luc_error *err)
{
    if (!engine->game->keep)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED,
                             "a game in C needs a luc_game.keep, whose names assertions use");
    luc_stash stash;
    luc_stash_begin_saving(&stash, engine->ctx);
    stash.resources = engine->flow.resources;
    engine->game->keep(engine, engine->game->user, &stash);
    return luc_stash_end(&stash, kept, err);
}

void luc_assess_kept_value(luc_engine *engine, const char *expression, luc_verdict *verdict)
{
    char text[512];
    if (snprintf(text, sizeof text, "%s", expression) >= (int)sizeof text) {
        luc_verdict_add(verdict, "an assertion has at most %zu bytes", sizeof text - 1);
        return;
    }
    comparison wanted = {""};
    luc_stashed kept = {0};
    luc_error err;
    if (!parse(&wanted, text, &err) || !take_kept(engine, &kept, &err)) {
        luc_verdict_add(verdict, "%s", err.message);
        return;
    }
    luc_stash stash;
    luc_stash_begin_loading(&stash, engine->ctx, kept.bytes, kept.size_bytes);
    const luc_stash_node *node = luc_stash_has_failed(&stash)
                                     ? NULL
                                     : find(stash.levels[0].group, wanted.name, &stash.error);
    if (!node) {
        luc_verdict_add(verdict, "%s", stash.error.message);
    } else if (!(order_of(node, &wanted.value) & wanted.orders)) {
        char shown[80];
        luc_stash_node_describe(shown, sizeof shown, node);
        luc_verdict_add(verdict, "%s is %s", wanted.name, shown);
    }
    luc_stash_end(&stash, NULL, NULL);
    luc_free(engine->ctx, kept.bytes);
}
