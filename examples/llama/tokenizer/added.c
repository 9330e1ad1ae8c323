#include "added.h"

#include "utf8.h"

#include <utf8proc.h>

void add_token(added_tokens *added, span text, field token) {
    if (as_flag(member(token, "single_word"), false))
        unsupported(member(token, "single_word"));
    /* Checked now, while the token's file is known. */
    as_flag(member(token, "lstrip"), false);
    as_flag(member(token, "rstrip"), false);
    if (text.size == 0)
        return;
    if (!added->by_text)
        added->by_text = json_object();
    if (json_object_setn(added->by_text, text.data, text.size, token.value) != 0)
        fail("the host is out of memory");
    added->starts_with[(unsigned char)text.data[0]] = true;
    if (text.size > added->longest)
        added->longest = text.size;
}

static bool is_space_at(span text, size_t at) {
    int32_t c = code_point_at(text, at);
    utf8proc_category_t category = utf8proc_category(c);
    return (c >= '\t' && c <= '\r') || c == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/* A token may ask to swallow the white space on either side. */
static void widen(added_match *match, field token, span text, size_t from) {
    if (as_flag(member(token, "lstrip"), false)) {
        size_t start = match->start;
        match->start = from;
        for (size_t at = from; at < start; at += character_size(text.data[at]))
            if (!is_space_at(text, at))
                match->start = at + character_size(text.data[at]);
    }
    if (as_flag(member(token, "rstrip"), false))
        while (match->end < text.size && is_space_at(text, match->end))
            match->end += character_size(text.data[match->end]);
}

bool find_added_token(const added_tokens *added, span text, size_t from, added_match *match) {
    for (size_t at = from; at < text.size; at++) {
        if (!added->starts_with[(unsigned char)text.data[at]])
            continue;
        size_t rest = text.size - at;
        for (size_t size = added->longest < rest ? added->longest : rest; size > 0; size--) {
            field token = {.value = json_object_getn(added->by_text, text.data + at, size)};
            if (!token.value)
                continue;
            *match = (added_match){.start = at, .end = at + size};
            match->id = json_integer_value(member(token, "id").value);
            widen(match, token, text, from);
            return true;
        }
    }
    *match = (added_match){.start = text.size, .end = text.size};
    return false;
}
