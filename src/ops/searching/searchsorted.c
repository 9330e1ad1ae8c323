/* searchsorted and bucketize. */
#include "engines/search/search.h"
#include "engines/take/take.h"
#include "ops/common/casts.h"
#include "ops/common/outputs.h"
#include "ops/implementations.h"
#include "tensor/promotion.h"

typedef struct {
    const char *name; /* of the sequences */
    clg_tensor *sequences, *input;
    const clg_tensor *sorter; /* may be NULL */
    bool out_int32, right;
} search;

static clg_status check_shapes(const search *s) {
    const clg_tensor *sequences = s->sequences, *input = s->input;
    CLGI_REQUIRE(sequences->rank > 0, "%s is 0-d, expected 1-d or more", s->name);
    bool rows_match = sequences->rank == 1 || sequences->rank == input->rank;
    for (int d = 0; rows_match && d < sequences->rank - 1; d++)
        rows_match = sequences->shape[d] == input->shape[d];
    CLGI_REQUIRE(rows_match, "%s has shape %s and input %s, which may differ only in the last dim",
                 s->name, CLGI_SHAPE(sequences), CLGI_SHAPE(input));
    int64_t size = sequences->shape[sequences->rank - 1];
    CLGI_REQUIRE(!s->out_int32 || size <= INT32_MAX,
                 "%s has rows of %" PRId64 ", more than int32 can number", s->name, size);
    return s->sorter ? clgi_require_shape("sorter", s->sorter, sequences) : CLG_OK;
}

/* Points `sequences` at a copy in the order of `sorter`. */
static clg_status apply_sorter(clgi_call *call, clg_tensor *sequences, const clg_tensor *sorter) {
    const clg_tensor given = *sequences;
    CLGI_TRY(clgi_scratch(call, sequences, given.dtype, given.rank, given.shape));
    return clgi_take_along(call, sequences, &given, given.rank - 1, sorter, CLGI_INDEX_STRICT);
}

static clg_status run(clgi_call *call, clg_tensor *out, const search *s) {
    CLGI_TRY(check_shapes(s));
    clgi_promotion promotion = {0};
    clgi_promote_with(&promotion, s->sequences);
    clgi_promote_with(&promotion, s->input);
    clg_dtype common = clgi_promoted(&promotion);

    clg_tensor result = *s->input;
    result.dtype = s->out_int32 ? CLG_INT32 : CLG_INT64;
    CLGI_TRY(clgi_output(call, out, &result));

    if (s->sorter)
        CLGI_TRY(apply_sorter(call, s->sequences, s->sorter));
    CLGI_TRY(clgi_cast_operand(call, s->sequences, common));
    CLGI_TRY(clgi_cast_operand(call, s->input, common));
    return clgi_search_sorted(call, &result, s->sequences, s->input, s->right);
}

clg_status clgi_op_searchsorted(clgi_call *call, clg_tensor *out, clg_tensor *sorted_sequence,
                                clg_tensor *input, bool out_int32, bool right, clg_tensor *sorter) {
    const search s = {.name = "sorted_sequence",
                      .sequences = sorted_sequence,
                      .input = input,
                      .sorter = sorter,
                      .out_int32 = out_int32,
                      .right = right};
    return run(call, out, &s);
}

clg_status clgi_op_bucketize(clgi_call *call, clg_tensor *out, clg_tensor *input,
                             clg_tensor *boundaries, bool out_int32, bool right) {
    CLGI_REQUIRE(boundaries->rank == 1, "boundaries has shape %s, expected 1-d",
                 CLGI_SHAPE(boundaries));
    const search s = {.name = "boundaries",
                      .sequences = boundaries,
                      .input = input,
                      .out_int32 = out_int32,
                      .right = right};
    return run(call, out, &s);
}
