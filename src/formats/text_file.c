#include "formats/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include <lucero/data.h>

#include "base/context.h"
#include "base/utf8.h"
#include "vfs/file.h"

/* Notepad calls it "Unicode". */
static bool is_utf16(const uint8_t *bytes, size_t size_bytes)
{
    return size_bytes >= 2 &&
           (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

static bool convert_utf16(char *text, size_t *text_bytes, const uint8_t *bytes, size_t size_bytes,
                          luc_error *err)
{
    iconv_t converter = iconv_open("UTF-8", bytes[0] == 0xFF ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "cannot read UTF-16 here: %s", strerror(errno));
        return luc_error_suggest(err, "save the file as UTF-8");
    }
    union {
        const uint8_t *given;
        char *as_iconv_wants;
    } from = {bytes};
    char *to = text;
    size_t room_bytes = *text_bytes;
    const size_t result = iconv(converter, &from.as_iconv_wants, &size_bytes, &to, &room_bytes);
    iconv_close(converter);
    *text_bytes -= room_bytes;
    return result != (size_t)-1 ||
           luc_error_set(err, LUC_ERR_CORRUPT, "the file starts as UTF-16 text, but is damaged");
}

static bool check_is_text(const char *text, size_t text_bytes, luc_error *err)
{
    if (strlen(text) == text_bytes)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "this is not a text file: it has a zero byte");
    return luc_error_suggest(err, "save it as plain text, in UTF-8");
}

char *luc_text_file_decode(luc_context *ctx, const uint8_t *bytes, size_t size_bytes,
                           size_t *text_bytes, luc_error *err)
{
    if (size_bytes > (size_t)LUC_MAX_TEXT_MIB << 20) {
        luc_error_set(err, LUC_ERR_LIMIT, "the file is over the limit of %d MiB of text",
                      LUC_MAX_TEXT_MIB);
        return NULL;
    }
    const bool is_wide = is_utf16(bytes, size_bytes);
    *text_bytes = is_wide ? size_bytes / 2 * 3 : size_bytes;
    char *text = luc_alloc_zeroed(ctx, *text_bytes + 1, 1, err);
    if (!text)
        return NULL;
    if (!is_wide && size_bytes)
        memcpy(text, bytes, size_bytes);
    if ((!is_wide || convert_utf16(text, text_bytes, bytes, size_bytes, err)) &&
        check_is_text(text, *text_bytes, err))
        return text;
    luc_free(ctx, text);
    return NULL;
}

const char *luc_text_find_broken(const char *start, const char *end)
{
    for (const char *next = start; next < end;) {
        const char *first = next;
        if (luc_utf8_next(&next) == LUC_REPLACEMENT_CHARACTER &&
            strncmp(first, "\xEF\xBF\xBD", 3) != 0)
            return first;
    }
    return NULL;
}

static bool check_is_utf8(const char *text, const char *name, luc_error *err)
{
    const char *broken = luc_text_find_broken(text, text + strlen(text));
    if (!broken)
        return true;
    size_t line = 1;
    for (; text < broken; text++)
        line += luc_line_end_bytes(text) == 1;
    luc_error_set(
        err, LUC_ERR_CORRUPT,
        "%s:%zu: this line is not UTF-8: it looks like an older encoding, such as \"ANSI\"", name,
        line);
    return luc_error_suggest(err, "save the file as UTF-8");
}

char *luc_text_file_load(luc_context *ctx, const char *name, size_t *size_bytes, luc_error *err)
{
    luc_file file;
    if (!luc_file_open(ctx, name, &file, err))
        return NULL;
    size_t text_bytes = 0;
    char *text = luc_text_file_decode(ctx, file.bytes, file.size_bytes, &text_bytes, err);
    luc_file_close(ctx, &file);
    if (!text) {
        luc_error_prefix(err, "%s", name);
        return NULL;
    }
    if (!check_is_utf8(text, name, err)) {
        luc_free(ctx, text);
        return NULL;
    }
    const size_t mark_bytes = luc_utf8_bom_bytes((const uint8_t *)text, text_bytes);
    if (size_bytes)
        *size_bytes = text_bytes - mark_bytes;
    return memmove(text, text + mark_bytes, text_bytes - mark_bytes + 1);
}
