/* A tensor as text, in PyTorch's look. Nothing here depends on the locale. */
#ifndef CLGI_TENSOR_PRINTING_H
#define CLGI_TENSOR_PRINTING_H

#include "base/text.h"
#include "tensor/layout.h"

enum { CLGI_MOST_DIGITS = 30 };

typedef struct {
    int precision, line_width;
    int64_t edge; /* a dimension shows only so many at each end; 0 if all are shown */
} clgi_look;

static inline int64_t clgi_shown_size(const clgi_look *look, int64_t size) {
    return look->edge && size > 2 * look->edge ? 2 * look->edge : size;
}

int64_t clgi_shown_count(const clgi_look *look, const clg_tensor *tensor);

/* `shown` has the elements that are shown, dense and row-major. */
void clgi_print_tensor(clgi_text *text, const clgi_look *look, const clg_tensor *tensor,
                       const void *shown);

#endif
