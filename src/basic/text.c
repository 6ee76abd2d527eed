#include "base/hash.h"
#include "base/utf8.h"
#include "basic/number_text.h"
#include "basic/vm.h"

enum {
    /* In a string's `flags`. A string that was made by joining is likely to be joined to again. */
    WAS_JOINED = 1,
    SHORTEST_VIEW_BYTES = 96
};

static bool check_size(luc_basic *vm, uint64_t size_bytes)
{
    return size_bytes <= LUC_MAX_TEXT_BYTES ||
           luc_raise_limit(vm, LUC_FAULT_MEMORY, "a string cannot be larger than %zu MiB",
                           LUC_MAX_TEXT_BYTES >> 20);
}

luc_text *luc_text_allocate(luc_basic *vm, size_t size_bytes, size_t length, char **bytes)
{
    if (!check_size(vm, size_bytes))
        return NULL;
    luc_text *text = luc_heap_allocate(vm, LUC_CELL_TEXT, sizeof *text + size_bytes + 1);
    if (!text)
        return NULL;
    *bytes = (char *)(text + 1);
    (*bytes)[size_bytes] = '\0';
    text->size_bytes = (uint32_t)size_bytes;
    text->length = (uint32_t)length;
    text->bytes = *bytes;
    return text;
}

static luc_text *create_fresh(luc_basic *vm, const char *bytes, size_t size_bytes, size_t length)
{
    char *copy;
    luc_text *text = luc_text_allocate(vm, size_bytes, length, &copy);
    if (text && size_bytes > 0)
        memcpy(copy, bytes, size_bytes);
    return text;
}

luc_text *luc_text_create_counted(luc_basic *vm, const char *bytes, size_t size_bytes,
                                  size_t length)
{
    if (size_bytes > 1)
        return create_fresh(vm, bytes, size_bytes, length);

    luc_value *kept =
        &vm->roots[size_bytes == 0 ? LUC_ROOT_EMPTY_TEXT : LUC_ROOT_FIRST_ASCII + (*bytes & 0x7F)];
    if (luc_is_text(*kept))
        return luc_as_text(*kept);
    luc_text *text = create_fresh(vm, bytes, size_bytes, length);
    if (text)
        *kept = luc_box_text(text);
    return text;
}

luc_text *luc_text_create(luc_basic *vm, const char *bytes, size_t size_bytes)
{
    return luc_text_create_counted(vm, bytes, size_bytes, luc_text_count(bytes, size_bytes));
}

luc_text *luc_text_slice(luc_basic *vm, luc_text *text, uint32_t first, uint32_t length)
{
    if (length == text->length)
        return text;
    if (luc_text_is_ascii(text))
        return luc_text_create_counted(vm, text->bytes + first, length, length);
    const uint32_t start = luc_text_offset(vm, text, first);
    const uint32_t end = luc_text_offset(vm, text, first + length);
    return luc_text_create_counted(vm, text->bytes + start, end - start, length);
}

/* A buffer that starts with a copy of a string. */
static luc_text_buffer *create_buffer(luc_basic *vm, const luc_text *start, size_t capacity_bytes)
{
    luc_text_buffer *buffer =
        luc_heap_allocate(vm, LUC_CELL_BYTES, sizeof *buffer + capacity_bytes + 1);
    if (!buffer)
        return NULL;
    buffer->used_bytes = start->size_bytes;
    buffer->capacity_bytes = (uint32_t)capacity_bytes;
    memcpy(buffer->bytes, start->bytes, start->size_bytes);
    buffer->bytes[start->size_bytes] = '\0';
    return buffer;
}

luc_text *luc_text_terminated(luc_basic *vm, luc_text *text)
{
    if (text->bytes[text->size_bytes] == '\0')
        return text;
    luc_text_buffer *buffer = create_buffer(vm, text, text->size_bytes);
    if (!buffer)
        return NULL;
    /* A view that was made from this one during the cycle will not mark their old buffer. */
    if (vm->heap.phase == LUC_HEAP_MARKING)
        luc_heap_mark(&vm->heap, luc_box_text(text));
    ((luc_text_view *)text)->buffer = buffer;
    text->bytes = buffer->bytes;
    return text;
}

void luc_text_keep_terminator(const luc_text *text)
{
    luc_text_buffer *buffer =
        text->cell.kind == LUC_CELL_TEXT_VIEW ? ((const luc_text_view *)text)->buffer : NULL;
    if (buffer && buffer->used_bytes == text->size_bytes)
        buffer->capacity_bytes = buffer->used_bytes;
}

static size_t count_digits(int32_t number)
{
    size_t count = number < 0 ? 2 : 1;
    for (uint32_t rest = number < 0 ? 0U - (uint32_t)number : (uint32_t)number; rest >= 10;
         rest /= 10)
        count++;
    return count;
}

LUC_INLINE char *append_bytes(char *end, const char *bytes, size_t size_bytes)
{
    if (size_bytes == 1)
        *end = *bytes;
    else
        memcpy(end, bytes, size_bytes);
    return end + size_bytes;
}

static void write_parts(char *end, const luc_value *parts, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (luc_is_text(parts[index])) {
            const luc_text *part = luc_as_text(parts[index]);
            end = append_bytes(end, part->bytes, part->size_bytes);
        } else {
            char digits[LUC_NUMBER_TEXT_BYTES];
            end = append_bytes(end, digits, luc_format_long(digits, luc_as_long(parts[index])));
        }
    }
    *end = '\0';
}

/* Joins by writing after the first part, in its own buffer if that has the room. */
static luc_text *append(luc_basic *vm, const luc_value *parts, size_t count, size_t size_bytes,
                        size_t length)
{
    const luc_text *start = luc_as_text(parts[0]);
    luc_text_buffer *buffer =
        start->cell.kind == LUC_CELL_TEXT_VIEW ? ((const luc_text_view *)start)->buffer : NULL;
    if (!buffer || buffer->used_bytes != start->size_bytes || buffer->capacity_bytes < size_bytes)
        buffer = create_buffer(vm, start, size_bytes + size_bytes / 2);
    luc_text_view *view = buffer ? luc_heap_allocate(vm, LUC_CELL_TEXT_VIEW, sizeof *view) : NULL;
    if (!view)
        return NULL;

    write_parts(buffer->bytes + start->size_bytes, parts + 1, count - 1);
    buffer->used_bytes = (uint32_t)size_bytes;
    view->buffer = buffer;
    view->text.cell.flags = WAS_JOINED;
    view->text.size_bytes = (uint32_t)size_bytes;
    view->text.length = (uint32_t)length;
    view->text.bytes = buffer->bytes;
    return &view->text;
}

luc_text *luc_text_join(luc_basic *vm, const luc_value *parts, size_t count)
{
    uint64_t size_bytes = 0, length = 0;
    for (size_t index = 0; index < count; index++) {
        if (luc_is_text(parts[index])) {
            size_bytes += luc_as_text(parts[index])->size_bytes;
            length += luc_as_text(parts[index])->length;
        } else {
            const size_t digits = count_digits(luc_as_long(parts[index]));
            size_bytes += digits;
            length += digits;
        }
    }
    if (!check_size(vm, size_bytes))
        return NULL;
    if (size_bytes >= SHORTEST_VIEW_BYTES && luc_is_text(parts[0]) &&
        luc_as_text(parts[0])->cell.flags == WAS_JOINED)
        return append(vm, parts, count, (size_t)size_bytes, (size_t)length);

    char *bytes;
    luc_text *text = luc_text_allocate(vm, (size_t)size_bytes, (size_t)length, &bytes);
    if (!text)
        return NULL;
    text->cell.flags = WAS_JOINED;
    write_parts(bytes, parts, count);
    return text;
}

size_t luc_text_count(const char *bytes, size_t size_bytes)
{
    size_t count = 0;
    for (size_t index = 0; index < size_bytes; index++)
        count += !luc_utf8_is_follower(bytes[index]);
    return count;
}

/* The remembered place in a string, which becomes the first. */
static luc_text_place *recall_place(luc_basic *vm, const luc_text *text)
{
    luc_text_place *places = vm->text_places;
    if (places[0].text != text) {
        const luc_text_place found =
            places[1].text == text ? places[1] : (luc_text_place){.text = text};
        places[1] = places[0];
        places[0] = found;
    }
    return places;
}

uint32_t luc_text_offset(luc_basic *vm, const luc_text *text, uint32_t index)
{
    if (luc_text_is_ascii(text) || index == 0)
        return index;
    if (index == text->length)
        return text->size_bytes;

    luc_text_place *place = recall_place(vm, text);
    if (index < place->index / 2)
        *place = (luc_text_place){.text = text};
    else if (index > place->index && text->length - index < index - place->index)
        *place = (luc_text_place){text, text->length, text->size_bytes};

    vm->budget -= (index > place->index ? index - place->index : place->index - index) / 4;
    for (; place->index < index; place->index++) {
        do
            place->offset++;
        while (luc_utf8_is_follower(text->bytes[place->offset]));
    }
    for (; place->index > index; place->index--) {
        do
            place->offset--;
        while (luc_utf8_is_follower(text->bytes[place->offset]));
    }
    return place->offset;
}

uint32_t luc_text_compute_hash(luc_text *text)
{
    const uint32_t hash = (uint32_t)luc_hash_bytes(LUC_HASH_START, text->bytes, text->size_bytes);
    text->cell.word = hash ? hash : 1;
    return text->cell.word;
}

int luc_text_compare(const luc_text *a, const luc_text *b)
{
    const int order = memcmp(a->bytes, b->bytes, luc_min_size(a->size_bytes, b->size_bytes));
    return order ? order : (a->size_bytes > b->size_bytes) - (a->size_bytes < b->size_bytes);
}
