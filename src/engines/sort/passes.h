/* Passes over the lines, each of which counts one digit of their entries. The radix sort and the
 * selection are both made of them. */
#ifndef CLGI_ENGINES_SORT_PASSES_H
#define CLGI_ENGINES_SORT_PASSES_H

#include "engines/sort/plan.h"

typedef struct {
    int64_t digit_bits; /* at most */
    int64_t chunk;      /* the fewest entries worth a work-group */
    bool places;        /* the entries are moved, and not only counted */
} clgi_pass_sizes;

/* The low bits of the keys or of the positions, cut into digits. The last may be narrower. */
typedef struct {
    bool of_position;
    int64_t bits, passes, digit_bits;
} clgi_field;

typedef struct {
    clgi_field key, position;
    clgi_pass_args args; /* of the current pass */
    int64_t items;       /* per work-item and tile */
    cl_mem counts;
} clgi_passes;

/* The engine's own, for lines of that length. */
clgi_pass_sizes clgi_usual_pass_sizes(const clgi_plan *plan, bool places);

/* Whether the backend has the hook with which a team ranks its digits without marks. */
static inline bool clgi_has_waves(const clgi_plan *plan) {
    return clgi_backend_hook(&plan->call->ctx->backend, "hooks/waves.cl") != NULL;
}

/* The local memory of a group that places entries: see cl/sort/place.cl. */
int64_t clgi_placing_bytes(const clgi_plan *plan, int64_t digits, int64_t items);

/* For the job's lines as they are now, and that many bits of their keys. */
clg_status clgi_prepare_passes(const clgi_plan *plan, clgi_pass_sizes sizes, int64_t key_bits,
                               clgi_passes *passes);

/* Starts the pass for digit `number` of a field, the lowest being 0, and counts it. `selections`
 * may be NULL. */
clg_status clgi_count_digits(const clgi_plan *plan, clgi_passes *passes, clgi_field field,
                             int64_t number, cl_mem selections);

#endif
