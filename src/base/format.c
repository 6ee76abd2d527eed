#include "base/format.h"

#if __STDC_HOSTED__
#include <stdio.h>
#endif

typedef struct writer {
    char *next, *last; /* The last byte is kept for the terminator. */
    va_list arguments;
} writer;

/* What follows a percent sign. */
typedef struct conversion {
    char padding, letter;
    int width;
    int long_count; /* 1 for long, and 2 for long long. */
    bool is_size, has_precision;
} conversion;

static void put(writer *out, char letter)
{
    if (out->next < out->last)
        *out->next++ = letter;
}

static void put_text(writer *out, const char *text, size_t most_bytes)
{
    for (; most_bytes > 0 && *text; most_bytes--)
        put(out, *text++);
}

static const char *read_conversion(conversion *how, const char *format)
{
    *how = (conversion){.padding = *format == '0' ? '0' : ' '};
    for (; *format >= '0' && *format <= '9' && how->width < 1000; format++)
        how->width = how->width * 10 + (*format - '0');
    how->has_precision = format[0] == '.' && format[1] == '*' && format[2] == 's';
    format += how->has_precision ? 2 : 0;
    for (; *format == 'l'; format++)
        how->long_count++;
    how->is_size = *format == 'z';
    format += how->is_size;
    how->letter = *format;
    return format + 1;
}

static uint64_t take_unsigned(writer *out, const conversion *how)
{
    if (how->is_size)
        return va_arg(out->arguments, size_t);
    if (how->long_count > 1)
        return va_arg(out->arguments, unsigned long long);
    return how->long_count ? va_arg(out->arguments, unsigned long)
                           : va_arg(out->arguments, unsigned);
}

static int64_t take_signed(writer *out, const conversion *how)
{
    if (how->is_size)
        return va_arg(out->arguments, ptrdiff_t);
    if (how->long_count > 1)
        return va_arg(out->arguments, long long);
    return how->long_count ? va_arg(out->arguments, long) : va_arg(out->arguments, int);
}

static void put_number(writer *out, const conversion *how, uint64_t size, bool is_negative)
{
    const unsigned base = how->letter == 'x' ? 16 : 10;
    char digits[20];
    int count = 0;
    do {
        digits[count++] = "0123456789abcdef"[size % base];
        size /= base;
    } while (size > 0);

    if (is_negative && how->padding == '0')
        put(out, '-');
    for (int used = count + is_negative; used < how->width; used++)
        put(out, how->padding);
    if (is_negative && how->padding != '0')
        put(out, '-');
    while (count > 0)
        put(out, digits[--count]);
}

/* Returns false if it does not know the conversion, and so cannot find the later arguments. */
static bool convert(writer *out, const conversion *how)
{
    if (how->letter == 'd' || how->letter == 'i') {
        const int64_t number = take_signed(out, how);
        put_number(out, how, number < 0 ? -(uint64_t)number : (uint64_t)number, number < 0);
    } else if (how->letter == 'u' || how->letter == 'x') {
        put_number(out, how, take_unsigned(out, how), false);
    } else if (how->letter == 's') {
        const size_t most = how->has_precision ? (size_t)va_arg(out->arguments, int) : SIZE_MAX;
        const char *text = va_arg(out->arguments, const char *);
        put_text(out, text ? text : "(null)", most);
    } else if (how->letter == 'c') {
        put(out, (char)va_arg(out->arguments, int));
    } else if (how->letter == '%') {
        put(out, '%');
    } else {
        return false;
    }
    return true;
}

void luc_format_plainly(char *text, size_t size_bytes, const char *format, va_list arguments)
{
    writer out;
    out.next = text;
    out.last = text + size_bytes - 1;
    va_copy(out.arguments, arguments);
    while (*format) {
        if (*format != '%') {
            put(&out, *format++);
            continue;
        }
        conversion how;
        const char *rest = read_conversion(&how, format + 1);
        if (!convert(&out, &how))
            break;
        format = rest;
    }
    put_text(&out, format, SIZE_MAX);
    *out.next = '\0';
    va_end(out.arguments);
}

void luc_format_list(char *text, size_t size_bytes, const char *format, va_list arguments)
{
#if __STDC_HOSTED__
    vsnprintf(text, size_bytes, format, arguments);
#else
    luc_format_plainly(text, size_bytes, format, arguments);
#endif
}

void luc_format(char *text, size_t size_bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    luc_format_list(text, size_bytes, format, arguments);
    va_end(arguments);
}
