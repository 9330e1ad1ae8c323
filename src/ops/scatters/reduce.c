#include "ops/scatters/reduce.h"

#include "engines/accumulate/buckets.h"
#include "engines/accumulate/parameters.h"
#include "engines/map/map.h"
#include "engines/map/parameters.h"
#include "engines/pointwise/forms.h"
#include "engines/take/take.h"
#include "ops/common/inputs.h"
#include "tensor/scalar.h"

/* How many sources reach each destination. Lines that share their indices share their counts. */
static clg_status count_sources(clgi_call *call, const clgi_accumulation *job, clg_tensor *counts) {
    clg_tensor index = *job->index, distinct = *job->out, ones;
    for (int d = 0; d < index.rank && d < distinct.rank && clg_numel(&index) > 0; d++)
        if (d != job->dim && index.strides[d] == 0 && index.shape[d] == distinct.shape[d])
            index.shape[d] = distinct.shape[d] = 1;
    clg_dtype dtype = clgi_position_dtype(clg_numel(&index));
    CLGI_TRY(clgi_scratch(call, counts, dtype, distinct.rank, distinct.shape));
    CLGI_TRY(clgi_constant(call, &ones, 1, dtype, &index));
    const clgi_accumulation counting = {.out = counts,
                                        .source = &ones,
                                        .index = &index,
                                        .dim = job->dim,
                                        .reduce = CLGI_SUM,
                                        .rule = job->rule};
    /* Counts are the same in any order, so they are spared the sort that fixes one. */
    bool deterministic = call->deterministic;
    call->deterministic = false;
    CLGI_TRY(clgi_scatter_into(call, counting));
    call->deterministic = deterministic;
    return clgi_broadcast("counts", counts, job->out);
}

/* Whether there are `ratio` destinations or more for each source. */
static bool has_few_sources(const clgi_accumulation *job, int64_t ratio) {
    return clg_numel(job->index) <= clg_numel(job->out) / ratio;
}

/* Stores `values` at the job's destinations. Those for one destination are equal. */
static clg_status assign(clgi_call *call, clgi_accumulation job, const clg_tensor *values) {
    job.source = values;
    job.reduce = CLGI_ASSIGN;
    job.any_order = true;
    return clgi_scatter_into(call, job);
}

static clg_status identity_bits(const clgi_accumulation *job, uint64_t *bits) {
    bool extreme = job->reduce == CLGI_MAXIMUM || job->reduce == CLGI_MINIMUM;
    clg_scalar identity = extreme ? clgi_extreme(job->out->dtype, job->reduce == CLGI_MINIMUM)
                                  : clg_int(job->reduce == CLGI_PRODUCT);
    return clgi_scalar_bits("the identity", identity, job->out->dtype, bits);
}

static clg_status drop_self_by_counts(clgi_call *call, clgi_accumulation *job,
                                      const clg_tensor *counts) {
    uint64_t bits;
    CLGI_TRY(identity_bits(job, &bits));
    CLGI_TRY(clgi_choose_where(call, job->out, counts, (clgi_option){.bits = bits},
                               (clgi_option){.tensor = job->base}));
    job->base = job->out;
    return CLG_OK;
}

/* Starts the output as the base, but with the reduction's identity wherever a source arrives. The
 * job is then one in place. */
static clg_status drop_self(clgi_call *call, clgi_accumulation *job) {
    clg_tensor counts, identities;
    if (!has_few_sources(job, clgi_accumulate_parameters_of(call)->sparse_ratio)) {
        CLGI_TRY(count_sources(call, job, &counts));
        return drop_self_by_counts(call, job, &counts);
    }
    uint64_t bits;
    CLGI_TRY(identity_bits(job, &bits));
    CLGI_TRY(clgi_constant(call, &identities, bits, job->out->dtype, job->index));
    CLGI_TRY(assign(call, *job, &identities));
    job->base = job->out;
    return CLG_OK;
}

static clg_status mean_of_all(clgi_call *call, clgi_accumulation job, bool include_self) {
    const clg_tensor *result = job.out;
    clg_tensor counts, sums = *result;
    CLGI_TRY(count_sources(call, &job, &counts));
    /* A 16-bit sum is not rounded until it has been divided. */
    if (clg_is_floating_point(sums.dtype) && clgi_width(sums.dtype) < 4) {
        CLGI_TRY(clgi_scratch(call, &sums, CLG_FLOAT32, result->rank, result->shape));
        if (job.base) {
            CLGI_TRY(clgi_map_copy(call, &sums, job.base));
            job.base = &sums;
        }
    }
    job.out = &sums;
    if (job.base && !include_self)
        CLGI_TRY(drop_self_by_counts(call, &job, &counts));
    CLGI_TRY(clgi_scatter_into(call, job));
    return clgi_divide_by_counts(call, result, &sums, &counts, include_self);
}

/* Fetches the destinations that are hit into a tensor of the index's shape, takes the means there,
 * each at the place of its first source, and stores them back. */
static clg_status mean_of_few(clgi_call *call, clgi_accumulation job, bool include_self) {
    const clg_tensor *index = job.index;
    clg_tensor hit, leaders, means;
    CLGI_TRY(clgi_scratch(call, &hit, job.out->dtype, index->rank, index->shape));
    CLGI_TRY(clgi_take_along(call, &hit, job.base, job.dim, index, job.rule));
    CLGI_TRY(clgi_find_leaders(call, &leaders, index, job.dim, job.out->shape[job.dim]));

    clgi_accumulation compact = job;
    compact.out = compact.base = &hit;
    compact.index = &leaders;
    compact.rule = CLGI_INDEX_SCREENED;
    CLGI_TRY(mean_of_all(call, compact, include_self));

    CLGI_TRY(clgi_scratch(call, &means, hit.dtype, hit.rank, hit.shape));
    CLGI_TRY(clgi_take_along(call, &means, &hit, job.dim, &leaders, CLGI_INDEX_SCREENED));
    job.rule = CLGI_INDEX_SCREENED;
    return assign(call, job, &means);
}

/* mean_of_few sorts the index, which takes a GPU many launches. With few sources, that pays for a
 * large output, or in place, where it saves scratch memory of the output's size. */
static bool is_worth_compacting(const clgi_call *call, const clgi_accumulation *job) {
    enum { LAUNCHES = 20 };
    const clgi_accumulate_parameters *p = clgi_accumulate_parameters_of(call);
    int64_t outputs = clg_numel(job->out);
    bool repays = call->parameters->launch.group_size == 1 ||
                  outputs / LAUNCHES >= clgi_map_parameters_of(call)->reorder_elements;
    return outputs > clgi_max(p->small_elements, 1) && has_few_sources(job, p->compact_ratio) &&
           (repays || clgi_same_view(job->base, job->out));
}

clg_status clgi_scatter_mean(clgi_call *call, clgi_accumulation job, bool include_self) {
    if (!job.base || !is_worth_compacting(call, &job))
        return mean_of_all(call, job, include_self);
    if (clg_numel(job.index) == 0)
        return clgi_map_copy(call, job.out, job.base);
    const clg_tensor index = clgi_at_least_1d(job.index), batches = clgi_without_repeats(&index);
    job.index = &index;
    if (!clgi_buckets_fit(clg_numel(&batches) / batches.shape[job.dim], index.shape[job.dim],
                          job.out->shape[job.dim]))
        return mean_of_all(call, job, include_self);
    return mean_of_few(call, job, include_self);
}

clg_status clgi_check_reduction(clg_reduction reduce, clg_dtype dtype) {
    CLGI_REQUIRE((unsigned)reduce <= CLG_REDUCE_AMIN, "%d is not a reduction", (int)reduce);
    CLGI_REQUIRE(reduce != CLG_REDUCE_MEAN || dtype != CLG_BOOL, "bool has no mean");
    return CLG_OK;
}

clg_status clgi_scatter_reduce(clgi_call *call, clgi_accumulation job, clg_reduction reduce,
                               bool include_self) {
    static const int combinations[] = {[CLG_REDUCE_SUM] = CLGI_SUM,
                                       [CLG_REDUCE_PROD] = CLGI_PRODUCT,
                                       [CLG_REDUCE_MEAN] = CLGI_SUM,
                                       [CLG_REDUCE_AMAX] = CLGI_MAXIMUM,
                                       [CLG_REDUCE_AMIN] = CLGI_MINIMUM};
    job.reduce = combinations[reduce];
    if (reduce == CLG_REDUCE_MEAN)
        return clgi_scatter_mean(call, job, include_self);
    if (!include_self)
        CLGI_TRY(drop_self(call, &job));
    return clgi_scatter_into(call, job);
}
