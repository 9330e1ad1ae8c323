#include "tensor/printing.h"

#include "tensor/scalar.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define OPENING "tensor("
#define DIGITS "0123456789"
enum { INDENT = sizeof OPENING - 1 };

typedef enum { WHOLE, FIXED, SCIENTIFIC } notation;

typedef struct {
    clgi_text *text;
    const clgi_look *look;
    const clg_tensor *tensor;
    const void *shown;
    int64_t next; /* among the shown elements */
    notation notation;
    int width; /* of the widest */
} printer;

typedef struct {
    char text[CLGI_MOST_DIGITS + 34];
} word;

static int64_t integer_at(const printer *p, int64_t i) {
    switch (clgi_width(p->tensor->dtype)) {
    case 1:
        if (p->tensor->dtype == CLG_INT8)
            return ((const int8_t *)p->shown)[i];
        return ((const uint8_t *)p->shown)[i];
    case 2:
        return ((const int16_t *)p->shown)[i];
    case 4:
        return ((const int32_t *)p->shown)[i];
    default:
        return ((const int64_t *)p->shown)[i];
    }
}

static double real_at(const printer *p, int64_t i) {
    if (p->tensor->dtype == CLG_FLOAT64)
        return ((const double *)p->shown)[i];
    if (p->tensor->dtype == CLG_FLOAT32)
        return ((const float *)p->shown)[i];
    uint32_t bits = (uint32_t)clgi_sum_bits(((const uint16_t *)p->shown)[i], p->tensor->dtype);
    float single;
    memcpy(&single, &bits, sizeof single);
    return single;
}

/* The C library spells the decimal point as the locale says, perhaps in several bytes. */
static void mend_point(char *number) {
    char *point = number + strspn(number, "-" DIGITS), *fraction = point + strcspn(point, DIGITS);
    memmove(point + 1, fraction, strlen(fraction) + 1);
    *point = '.';
}

static word real_word(const printer *p, double value) {
    word w;
    if (!isfinite(value)) {
        snprintf(w.text, sizeof w.text, "%s", isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    } else if (p->notation == WHOLE) {
        snprintf(w.text, sizeof w.text, "%.0f.", value);
    } else {
        snprintf(w.text, sizeof w.text, p->notation == FIXED ? "%.*f" : "%.*e", p->look->precision,
                 value);
        mend_point(w.text);
    }
    return w;
}

static word word_at(const printer *p, int64_t i) {
    word w;
    if (clg_is_floating_point(p->tensor->dtype))
        return real_word(p, real_at(p, i));
    if (p->tensor->dtype == CLG_BOOL)
        snprintf(w.text, sizeof w.text, "%s", integer_at(p, i) ? "True" : "False");
    else
        snprintf(w.text, sizeof w.text, "%" PRId64, integer_at(p, i));
    return w;
}

/* Among floats, zeros, infinities and NaN have no say in the notation or the width. */
static bool has_a_say(const printer *p, int64_t i) {
    return !clg_is_floating_point(p->tensor->dtype) ||
           (isfinite(real_at(p, i)) && real_at(p, i) != 0);
}

static notation notation_for(const printer *p, int64_t count) {
    double least = INFINITY, most = 0;
    bool all_whole = true;
    for (int64_t i = 0; i < count; i++) {
        if (!has_a_say(p, i))
            continue;
        double value = real_at(p, i), size = value < 0 ? -value : value;
        least = size < least ? size : least;
        most = size > most ? size : most;
        all_whole &= size > 0x1p53 || size == (double)(int64_t)size;
    }
    return most / least > 1000 || most > 1e8 || least < 1e-4 ? SCIENTIFIC
           : all_whole                                       ? WHOLE
                                                             : FIXED;
}

static void choose_form(printer *p) {
    int64_t count = clgi_shown_count(p->look, p->tensor);
    if (clg_is_floating_point(p->tensor->dtype))
        p->notation = notation_for(p, count);
    p->width = 1;
    for (int64_t i = 0; i < count; i++)
        if (has_a_say(p, i))
            p->width = (int)clgi_max(p->width, (int64_t)strlen(word_at(p, i).text));
}

/* What comes before item `i` of a list along `dim`, if that is not the first. */
static void separate(printer *p, int dim, int64_t i) {
    int inner_dims = p->tensor->rank - 1 - dim;
    int64_t per_line = clgi_max((p->look->line_width - INDENT - dim) / (p->width + 2), 1);
    int breaks = inner_dims > 0 ? inner_dims : i % per_line == 0;
    clgi_text_add(p->text, ",", 1);
    for (int line = 0; line < breaks; line++)
        clgi_text_add(p->text, "\n", 1);
    clgi_text_format(p->text, "%*s", breaks ? INDENT + dim + 1 : 1, "");
}

static void print_from(printer *p, int dim) {
    if (dim == p->tensor->rank) {
        clgi_text_format(p->text, "%*s", p->width, word_at(p, p->next++).text);
        return;
    }
    int64_t size = p->tensor->shape[dim], shown = clgi_shown_size(p->look, size);
    bool has_gap = shown < size;
    clgi_text_add(p->text, "[", 1);
    for (int64_t i = 0; i < shown + has_gap; i++) {
        if (i > 0)
            separate(p, dim, i);
        if (has_gap && i == p->look->edge)
            clgi_text_format(p->text, "%s", dim == p->tensor->rank - 1 ? " ..." : "...");
        else
            print_from(p, dim + 1);
    }
    clgi_text_add(p->text, "]", 1);
}

/* On the last line if it fits there, with the comma or bracket after it. */
static void add_fact(printer *p, const char *name, const char *value) {
    if (p->text->failed)
        return;
    const char *newline = strrchr(p->text->data, '\n');
    size_t used = strlen(newline ? newline + 1 : p->text->data);
    bool fits = used + strlen(name) + strlen(value) + strlen(", =)") <= (size_t)p->look->line_width;
    clgi_text_format(p->text, ",%s%*s%s=%s", fits ? "" : "\n", fits ? 1 : INDENT, "", name, value);
}

int64_t clgi_shown_count(const clgi_look *look, const clg_tensor *tensor) {
    clg_tensor shown = *tensor;
    for (int d = 0; d < tensor->rank; d++)
        shown.shape[d] = clgi_shown_size(look, tensor->shape[d]);
    return clg_numel(&shown);
}

void clgi_print_tensor(clgi_text *text, const clgi_look *look, const clg_tensor *tensor,
                       const void *shown) {
    printer p = {.text = text, .look = look, .tensor = tensor, .shown = shown};
    choose_form(&p);
    clgi_text_format(text, OPENING);
    if (clg_numel(tensor) == 0)
        clgi_text_format(text, "[]");
    else
        print_from(&p, 0);
    add_fact(&p, "shape", CLGI_SHAPE(tensor));
    add_fact(&p, "dtype", clg_dtype_name(tensor->dtype));
    clgi_text_add(text, ")", 1);
}
