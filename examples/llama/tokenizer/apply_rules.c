#include "rules.h"

#include "utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void replace(buffer *out, span text, const rule *r) {
    for (size_t at = 0, start, end; at < text.size; at = end) {
        bool found = find_match(r->matcher, text, at, &start, &end);
        append(out, part(text, at, start));
        if (found)
            append(out, span_of(r->text));
    }
}

static bool needs_prefix(piece p, const rule *r) {
    span prefix = span_of(r->text);
    bool has_it = p.text.size >= prefix.size && memcmp(p.text.data, prefix.data, prefix.size) == 0;
    return r->kind == RULE_PREPEND ||
           (!has_it && (r->kind == RULE_START_PIECES || p.starts_prompt));
}

/* utf8proc sorts a run of combining marks in quadratic time. No language has more than a few. */
static void refuse_endless_marks(span text) {
    enum { MOST_MARKS = 1000 };
    for (size_t at = 0, marks = 0; at < text.size; at += character_size(text.data[at])) {
        utf8proc_category_t category = utf8proc_category(code_point_at(text, at));
        bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        marks = is_mark ? marks + 1 : 0;
        if (marks > MOST_MARKS)
            fail("the prompt has more than %d combining marks in a row", MOST_MARKS);
    }
}

static void compose(buffer *out, span text) {
    refuse_endless_marks(text);
    utf8proc_uint8_t *composed;
    utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)text.data, text.size, &composed,
                                         UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size < 0)
        fail("cannot normalize the prompt: %s", utf8proc_errmsg(size));
    append(out, (span){(const char *)composed, size});
    free(composed);
}

static void read_byte(buffer *out, span text) {
    const unsigned char *c = (const unsigned char *)text.data;
    if (text.size == 6 && memcmp(c, "<0x", 3) == 0 && isxdigit(c[3]) && isxdigit(c[4]) &&
        c[5] == '>') {
        char byte = strtol((char[]){c[3], c[4], 0}, NULL, 16);
        append(out, (span){&byte, 1});
    } else {
        append(out, text);
    }
}

static void change(buffer *out, piece p, const rule *r) {
    /* A decoder's rules may follow one that made bytes, which need not be whole characters. */
    if (valid_size(p.text) < p.text.size) {
        append(out, p.text);
        return;
    }
    switch (r->kind) {
    case RULE_REPLACE:
        replace(out, p.text, r);
        break;
    case RULE_COMPOSE:
        compose(out, p.text);
        break;
    case RULE_SPELL_BYTES:
        spell_bytes(out, p.text);
        break;
    case RULE_UNSPELL_BYTES:
        unspell_bytes(out, p.text);
        break;
    case RULE_READ_BYTE:
        read_byte(out, p.text);
        break;
    default:
        if (needs_prefix(p, r))
            append(out, span_of(r->text));
        append(out, p.text);
    }
}

piece part_of_piece(piece p, size_t start, size_t end) {
    return (piece){.text = part(p.text, start, end),
                   .starts_prompt = p.starts_prompt && start == 0};
}

void apply_rules(rule_list list, piece p, piece_function *receive, void *data) {
    if (p.text.size == 0)
        return;
    if (list.count == 0) {
        receive(data, p);
        return;
    }
    const rule *r = list.rules;
    rule_list rest = {list.rules + 1, list.count - 1};
    if (r->kind == RULE_SPLIT) {
        for (size_t at = 0, start, end; at < p.text.size; at = end) {
            find_match(r->matcher, p.text, at, &start, &end);
            apply_rules(rest, part_of_piece(p, at, start), receive, data);
            apply_rules(rest, part_of_piece(p, start, end), receive, data);
        }
    } else {
        buffer changed = {0};
        change(&changed, p, r);
        p.text = contents(&changed);
        apply_rules(rest, p, receive, data);
        free(changed.data);
    }
}

static void append_piece(void *out, piece p) {
    append(out, p.text);
}

void rewrite(buffer *out, rule_list list, span text) {
    apply_rules(list, (piece){.text = text}, append_piece, out);
}
