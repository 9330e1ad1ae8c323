/* The command line. */
#ifndef LLAMA_OPTIONS_H
#define LLAMA_OPTIONS_H

#include "sampling.h"

typedef struct options {
    const char *folder;
    buffer prompt;
    const char *device; /* NULL for the library's choice */
    clg_dtype dtype;    /* CLG_NONE for the device's usual one */
    int64_t tokens;
    sampling_options sampling;
    bool ignore_eos, print_ids, only_tokenize;
} options;

options parse_options(int argc, char **argv);

#endif
