#include "pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct pattern {
    pcre2_code *code;
    pcre2_match_data *match;
};

static _Noreturn void fail_with(const char *what, int error) {
    PCRE2_UCHAR message[128];
    pcre2_get_error_message(error, message, sizeof message);
    fail("tokenizer.json: %s: %s", what, (const char *)message);
}

static pattern *compile(span source, uint32_t options) {
    int error;
    PCRE2_SIZE offset;
    uint32_t matches_empty;
    pattern *p = allocate(1, sizeof *p);
    p->code = pcre2_compile((PCRE2_SPTR)source.data, source.size, PCRE2_UTF | options, &error,
                            &offset, NULL);
    if (!p->code)
        fail_with("a regular expression does not compile", error);
    pcre2_pattern_info(p->code, PCRE2_INFO_MATCHEMPTY, &matches_empty);
    if (matches_empty)
        fail("tokenizer.json: the pattern \"%.*s\" can match nothing, which is not supported",
             (int)source.size, source.data);
    p->match = pcre2_match_data_create(1, NULL);
    if (!p->match)
        fail("the host is out of memory");
    return p;
}

/* The files' expressions are written for Oniguruma. Its \s is Unicode's White_Space, while PCRE2's
 * also takes U+180E; and its ^ and $ hold at every line. */
pattern *compile_regex(const char *regex) {
    buffer source = {0};
    for (size_t size; *regex; regex += size) {
        size = regex[0] == '\\' && regex[1] ? 2 : 1;
        if (size == 2 && regex[1] == 's')
            append(&source, span_of("\\p{White_Space}"));
        else if (size == 2 && regex[1] == 'S')
            append(&source, span_of("\\P{White_Space}"));
        else
            append(&source, (span){regex, size});
    }
    pattern *p = compile(contents(&source), PCRE2_UCP | PCRE2_MULTILINE);
    free(source.data);
    return p;
}

pattern *compile_literal(const char *text) {
    return compile(span_of(text), PCRE2_LITERAL);
}

void free_pattern(pattern *p) {
    if (!p)
        return;
    pcre2_match_data_free(p->match);
    pcre2_code_free(p->code);
    free(p);
}

bool find_match(const pattern *p, span text, size_t from, size_t *start, size_t *end) {
    /* Checking the UTF-8 would read the rest of the text for every match. */
    int result = pcre2_match(p->code, (PCRE2_SPTR)text.data, text.size, from, PCRE2_NO_UTF_CHECK,
                             p->match, NULL);
    *start = *end = text.size;
    if (result == PCRE2_ERROR_NOMATCH)
        return false;
    if (result < 0)
        fail_with("a regular expression gave up on the prompt", result);
    *start = pcre2_get_ovector_pointer(p->match)[0];
    *end = pcre2_get_ovector_pointer(p->match)[1];
    return true;
}
