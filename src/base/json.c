#include "base/json.h"

enum { LONGEST_STRING = 2048 }; /* in bytes */

/* The length of the UTF-8 character at `at`, or 0 if there is none. The range of the second byte
 * rules out overlong forms, surrogates and all past U+10FFFF. */
static size_t character_length(const unsigned char *at) {
    if (at[0] < 0x80)
        return 1;
    size_t length = at[0] < 0xc2 ? 0 : at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : at[0] < 0xf5 ? 4 : 0;
    unsigned least = at[0] == 0xe0 ? 0xa0 : at[0] == 0xf0 ? 0x90 : 0x80;
    unsigned most = at[0] == 0xed ? 0x9f : at[0] == 0xf4 ? 0x8f : 0xbf;
    for (size_t i = 1; i < length; i++, least = 0x80, most = 0xbf)
        if (at[i] < least || at[i] > most)
            return 0;
    return length;
}

void clgi_json_string(clgi_text *text, const char *bytes) {
    const unsigned char *at = (const unsigned char *)bytes, *start = at;
    clgi_text_add(text, "\"", 1);
    while (*at && at - start < LONGEST_STRING) {
        size_t length = character_length(at);
        if (length == 0)
            clgi_text_format(text, "\\ufffd");
        else if (*at == '"' || *at == '\\')
            clgi_text_format(text, "\\%c", *at);
        else if (*at < ' ')
            clgi_text_format(text, "\\u%04x", *at);
        else
            clgi_text_add(text, at, length);
        at += length ? length : 1;
    }
    clgi_text_format(text, "%s\"", *at ? "..." : "");
}
