/* The engines, by the number of their set of parameters. src/engines/open.c lists the sets. */
#ifndef CLGI_ENGINES_COMMON_ENGINES_H
#define CLGI_ENGINES_COMMON_ENGINES_H

enum {
    CLGI_MAP = 1,
    CLGI_TAKE,
    CLGI_FOLD,
    CLGI_ACCUMULATE,
    CLGI_SCAN,
    CLGI_EXPAND,
    CLGI_POINTWISE,
    CLGI_RANDOM,
    CLGI_REDUCE,
    CLGI_ROWS,
    CLGI_SORT,
    CLGI_SEARCH,
    CLGI_MATMUL,
    CLGI_ROTARY,
    CLGI_ATTENTION,
    CLGI_SET_COUNT
};

#endif
