/* The words of the ready-made screens. */
#ifndef LUC_ENGINE_SCREENS_PHRASES_H
#define LUC_ENGINE_SCREENS_PHRASES_H

#include <lucero/engine.h>

typedef struct luc_phrase {
    char text[256];
} luc_phrase;

/* The text of `section.name` from the game's tables; else the built-in one, in Spanish or English;
 * else the name, with a capital and with spaces for its underscores. */
luc_phrase luc_phrase_for(const luc_engine *engine, const char *section, const char *name);
/* The same, but with `fallback` before the built-in one, unless that is NULL. */
luc_phrase luc_phrase_or(const luc_engine *engine, const char *section, const char *name,
                         const char *fallback);
/* Adds a separator, unless the words are empty, and a text. What does not fit is left out. */
void luc_phrase_append(luc_phrase *words, const char *separator, const char *text);

/* Takes the next of a list's items, without the spaces round it, and ends it in place. NULL after
 * the last. Empty items are passed over. */
char *luc_phrase_split(char **list, char separator);

#endif
