#include "formats/base64.h"

#include <string.h>

static int32_t digit_value(char digit)
{
    if (digit >= 'A' && digit <= 'Z')
        return digit - 'A';
    if (digit >= 'a' && digit <= 'z')
        return digit - 'a' + 26;
    if (digit >= '0' && digit <= '9')
        return digit - '0' + 52;
    if (digit == '+' || digit == '/')
        return digit == '+' ? 62 : 63;
    return -1;
}

const char *luc_base64_decode(uint8_t *bytes, size_t *size_bytes, const char *text)
{
    uint32_t bits = 0, bit_count = 0;
    for (*size_bytes = 0; *text; text++) {
        const int32_t value = digit_value(*text);
        if (value >= 0) {
            bits = bits << 6 | (uint32_t)value;
            bit_count += 6;
        } else if (*text == '=') {
            bit_count = 0;
        } else if (!strchr(" \t\r\n", *text)) {
            break;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size_bytes)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text;
}
