#include "printer.h"

#include "tokenizer/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print(span text) {
    if (fwrite(text.data, 1, text.size, stdout) < text.size || fflush(stdout) != 0)
        fail("cannot write the output: %s", strerror(errno));
}

static void print_characters(printer *p, bool is_last) {
    buffer text = {0};
    move_characters(&text, &p->pending, is_last);
    print(contents(&text));
    free(text.data);
}

void print_prompt(const printer *p, span prompt) {
    if (p->tokenizer)
        print(prompt);
}

void print_token(printer *p, int64_t token) {
    if (p->tokenizer) {
        decode(&p->pending, p->tokenizer, token);
        print_characters(p, false);
    } else {
        char id[32];
        snprintf(id, sizeof id, "%s%" PRId64, p->has_started ? " " : "", token);
        print(span_of(id));
    }
    p->has_started = true;
}

void finish_printing(printer *p) {
    print_characters(p, true);
    print(span_of("\n"));
    free(p->pending.data);
}
