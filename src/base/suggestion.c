#include "base/suggestion.h"

#include <string.h>

#include "base/format.h"
#include "base/numbers.h"

enum {
    LONGEST_COMPARED_BYTES = 48
};

/* How many letters must be added, dropped, changed or swapped to make one name of the other. */
static size_t count_edits(const char *from, size_t from_bytes, const char *to, size_t to_bytes)
{
    size_t rows[3][LONGEST_COMPARED_BYTES + 1] = {{0}};
    for (size_t column = 0; column <= to_bytes; column++)
        rows[0][column] = column;
    for (size_t line = 1; line <= from_bytes; line++) {
        size_t *row = rows[line % 3];
        const size_t *above = rows[(line + 2) % 3], *two_above = rows[(line + 1) % 3];
        const uint32_t letter = luc_fold_ascii(from[line - 1]);
        row[0] = line;
        for (size_t column = 1; column <= to_bytes; column++) {
            const uint32_t other = luc_fold_ascii(to[column - 1]);
            row[column] = luc_min_size(luc_min_size(row[column - 1], above[column]) + 1,
                                       above[column - 1] + (letter != other));
            if (line > 1 && column > 1 && letter == luc_fold_ascii(to[column - 2]) &&
                other == luc_fold_ascii(from[line - 2]))
                row[column] = luc_min_size(row[column], two_above[column - 2] + 1);
        }
    }
    return rows[from_bytes % 3][to_bytes];
}

void luc_suggestion_consider(luc_suggestion *suggestion, const char *candidate)
{
    const size_t wanted_bytes = strlen(suggestion->wanted), candidate_bytes = strlen(candidate);
    const size_t allowed = wanted_bytes < 3 ? 0 : wanted_bytes < 6 ? 1 : wanted_bytes < 12 ? 2 : 3;
    if (wanted_bytes > LONGEST_COMPARED_BYTES || candidate_bytes > LONGEST_COMPARED_BYTES ||
        wanted_bytes > candidate_bytes + allowed || candidate_bytes > wanted_bytes + allowed)
        return;
    const size_t distance =
        count_edits(suggestion->wanted, wanted_bytes, candidate, candidate_bytes);
    if (distance > 0 && distance <= allowed &&
        (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *luc_suggestion_text(luc_suggestion *suggestion)
{
    if (!suggestion->best)
        return "";
    luc_format(suggestion->text, sizeof suggestion->text, "; did you mean '%s'?", suggestion->best);
    return suggestion->text;
}
