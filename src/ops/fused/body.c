#include "ops/fused/body.h"

#include "engines/pointwise/pointwise.h"
#include "ops/fused/names.h"
#include "ops/table/table.h"

#include <stdio.h>
#include <string.h>

enum { DEEPEST = 256 }; /* as clang's own limit is */

/* A pair of parentheses that is still open. */
typedef struct {
    const clgi_operator *called; /* NULL unless they hold an operator's arguments */
    int commas;
} parentheses;

typedef struct {
    clgi_text *translated;
    clgi_body_needs *needs;
    parentheses open[DEEPEST + 1];
    int depth;
    const clgi_operator *named; /* whose parentheses come next */
} translation;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static size_t quoted_length(const char *text) {
    size_t length = 1;
    while (text[length] && text[length] != *text && text[length] != '\n')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

/* Of a comment or of blanks; 0 if neither starts there. */
static size_t gap_length(const char *text) {
    if (strncmp(text, "//", 2) == 0)
        return strcspn(text, "\r\n");
    if (strncmp(text, "/*", 2) != 0)
        return strspn(text, " \t\r\n");
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

static const char *after_gaps(const char *text) {
    while (gap_length(text))
        text += gap_length(text);
    return text;
}

static size_t number_length(const char *text, bool *is_real) {
    const char *marks = text[1] == 'x' || text[1] == 'X' ? ".pP" : ".eE";
    size_t length = 0;
    while (is_digit(text[length]) || text[length] == '.' || clgi_identifier_length(text + length)) {
        *is_real |= strchr(marks, text[length]) != NULL;
        length++;
    }
    return length;
}

/* The operator that a name of that length calls, if parentheses follow it. */
static const clgi_operator *operator_called(const char *text, size_t length) {
    char name[CLGI_LONGEST_NAME + 1];
    if (*after_gaps(text + length) != '(' || length >= sizeof name)
        return NULL;
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    const clgi_operator *op = clgi_find_operator(name);
    return op && op->formula && op->formula->outputs == 1 ? op : NULL;
}

static void finish_call(translation *t, parentheses call) {
    const clgi_operator *op = call.called;
    const clgi_formal *missing = op->formals + 1;
    for (int given = 0; given <= call.commas && missing->name; given++)
        missing++;
    t->needs->needs_floats |= op->dtypes == CLGI_FLOATS || op->promote == CLGI_TO_FLOAT ||
                              (op->promote == CLGI_TO_QUOTIENT && missing->name);
    t->needs->effort = (int)clgi_max(t->needs->effort, op->formula->effort);
    if (!clgi_is_among(CLG_FLOAT32, op->dtypes))
        t->needs->needs_integers = op->name;
    for (; missing->usual; missing++)
        clgi_text_format(t->translated, ", %s", missing->usual);
}

static clg_status note_punctuation(translation *t, const char *text) {
    char mark = *text;
    t->needs->has_arrays |= mark == '[' || mark == '&' || strncmp(text, "<:", 2) == 0;
    if (mark == '(') {
        CLGI_REQUIRE(t->depth < DEEPEST, "the body nests over %d parentheses", DEEPEST);
        t->open[++t->depth] = (parentheses){.called = t->named};
        t->named = NULL;
    } else if (mark == '?' && *after_gaps(text + 1) != ':') {
        /* OpenCL takes no float as the condition, and a mask is a T. */
        clgi_text_format(t->translated, " && true ");
    } else if (mark == ',') {
        t->open[t->depth].commas++;
    } else if (mark == ')' && t->depth > 0 && t->open[t->depth--].called) {
        finish_call(t, t->open[t->depth + 1]);
    }
    return CLG_OK;
}

/* Adds whatever goes before the token at `text`, and finds its length. */
static clg_status take_token(translation *t, const char *text, size_t *length) {
    if ((*length = gap_length(text)))
        return CLG_OK;
    if ((*length = clgi_identifier_length(text))) {
        t->named = operator_called(text, *length);
        clgi_text_format(t->translated, "%s", t->named ? "clgi_fn_" : "");
    } else if (is_digit(*text) || (*text == '.' && is_digit(text[1]))) {
        *length = number_length(text, &t->needs->needs_floats);
    } else if (strncmp(text, "&&", 2) == 0) { /* which takes no address */
        *length = 2;
    } else {
        *length = *text == '"' || *text == '\'' ? quoted_length(text) : 1;
        return note_punctuation(t, text);
    }
    return CLG_OK;
}

clg_status clgi_translate_body(const char *body, clgi_text *translated, clgi_body_needs *needs) {
    translation t = {.translated = translated, .needs = needs};
    *needs = (clgi_body_needs){.needs_floats = false};
    body += strncmp(body, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; /* as some editors start a file */
    for (size_t length = 0; *body; body += length) {
        CLGI_TRY(take_token(&t, body, &length));
        clgi_text_add(translated, body, length);
    }
    return clgi_text_status(translated);
}
