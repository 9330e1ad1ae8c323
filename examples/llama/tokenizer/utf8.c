#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

size_t character_size(char first) {
    unsigned char byte = first;
    return byte < 0x80   ? 1
           : byte < 0xC2 ? 0
           : byte < 0xE0 ? 2
           : byte < 0xF0 ? 3
           : byte < 0xF5 ? 4
                         : 0;
}

int32_t code_point_at(span text, size_t at) {
    utf8proc_int32_t code_point;
    utf8proc_iterate((const utf8proc_uint8_t *)text.data + at, text.size - at, &code_point);
    return code_point;
}

/* How many bytes of the first character are there and valid. The second one's range rules out
 * overlong forms, surrogates, and whatever is beyond U+10FFFF. */
static size_t good_bytes(span text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t wanted = character_size(text.data[0]), good = wanted ? 1 : 0;
    int least = bytes[0] == 0xE0 ? 0xA0 : bytes[0] == 0xF0 ? 0x90 : 0x80;
    int most = bytes[0] == 0xED ? 0x9F : bytes[0] == 0xF4 ? 0x8F : 0xBF;
    while (good < wanted && good < text.size && bytes[good] >= least && bytes[good] <= most) {
        good++;
        least = 0x80;
        most = 0xBF;
    }
    return good;
}

size_t valid_size(span text) {
    size_t at = 0;
    while (at < text.size) {
        size_t size = character_size(text.data[at]);
        if (size == 0 || good_bytes(part(text, at, text.size)) < size)
            break;
        at += size;
    }
    return at;
}

void move_characters(buffer *text, buffer *pending, bool is_last) {
    span rest = contents(pending);
    while (rest.size > 0) {
        size_t used = valid_size(rest);
        if (used > 0) {
            append(text, part(rest, 0, used));
        } else {
            size_t good = good_bytes(rest);
            if (good == rest.size && !is_last)
                break;
            append(text, span_of("\xEF\xBF\xBD"));
            used = good ? good : 1;
        }
        rest = part(rest, used, rest.size);
    }
    if (rest.size > 0)
        memmove(pending->data, rest.data, rest.size);
    pending->size = rest.size;
}

/* Latin-1's printable characters stand for themselves, and the rest are numbered from U+0100. */
static int32_t letter_for(int byte) {
    if (byte <= 0x20)
        return 0x100 + byte;
    if (byte >= 0x7F && byte <= 0xA0)
        return 0x121 + byte - 0x7F;
    return byte == 0xAD ? 0x143 : byte;
}

void spell_bytes(buffer *letters, span bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        utf8proc_uint8_t letter[4];
        size_t size = utf8proc_encode_char(letter_for((unsigned char)bytes.data[i]), letter);
        append(letters, (span){(const char *)letter, size});
    }
}

void unspell_bytes(buffer *bytes, span letters) {
    for (size_t at = 0, size; at < letters.size; at += size) {
        int32_t letter = code_point_at(letters, at);
        size = character_size(letters.data[at]);
        int byte = 0;
        while (byte < 256 && letter_for(byte) != letter)
            byte++;
        append(bytes, byte < 256 ? (span){&(char){byte}, 1} : part(letters, at, at + size));
    }
}
