#include "ops/scatter_reduce.h"

#include "engines/grouping.h"
#include "engines/map.h"
#include "engines/pointwise.h"
#include "engines/take.h"

/* How many sources reach each destination. Lines that share their indices share their counts. */
static clg_status count_sources(clg_call *call, const clg_accumulation *job, clg_tensor *counts) {
    clg_tensor index = *job->index, distinct = *job->out, ones;
    for (int d = 0; d < index.rank && d < distinct.rank && clg_numel(&index) > 0; d++)
        if (d != job->dim && index.strides[d] == 0 && index.shape[d] == distinct.shape[d])
            index.shape[d] = distinct.shape[d] = 1;
    clg_dtype dtype = clg_position_dtype(clg_numel(&index));
    CLG_TRY(clg_scratch(call, counts, dtype, distinct.rank, distinct.shape));
    CLG_TRY(clg_constant(call, &ones, 1, dtype, &index));
    const clg_accumulation counting = {.out = counts,
                                       .source = &ones,
                                       .index = &index,
                                       .dim = job->dim,
                                       .reduce = CLG_SUM,
                                       .rule = job->rule};
    CLG_TRY(clg_scatter_into(call, counting));
    return clg_broadcast("counts", counts, job->out);
}

static bool has_few_sources(const clg_call *call, const clg_accumulation *job) {
    return clg_numel(job->index) <= clg_numel(job->out) / call->parameters->accumulate.sparse_ratio;
}

/* Stores `values` at the job's destinations. Those for one destination are equal. */
static clg_status assign(clg_call *call, clg_accumulation job, const clg_tensor *values) {
    job.source = values;
    job.reduce = CLG_ASSIGN;
    job.any_order = true;
    return clg_scatter_into(call, job);
}

static clg_status identity_bits(const clg_accumulation *job, uint64_t *bits) {
    bool extreme = job->reduce == CLG_MAXIMUM || job->reduce == CLG_MINIMUM;
    clg_scalar identity = extreme ? clg_extreme(job->out->dtype, job->reduce == CLG_MINIMUM)
                                  : clg_int(job->reduce == CLG_PRODUCT);
    return clg_scalar_bits("the identity", identity, job->out->dtype, bits);
}

static clg_status drop_self_by_counts(clg_call *call, clg_accumulation *job,
                                      const clg_tensor *counts) {
    uint64_t bits;
    CLG_TRY(identity_bits(job, &bits));
    CLG_TRY(clg_map_where(call, job->out, counts, NULL, bits, job->base));
    job->base = job->out;
    return CLG_OK;
}

clg_status clg_drop_self(clg_call *call, clg_accumulation *job) {
    clg_tensor counts, identities;
    if (!has_few_sources(call, job)) {
        CLG_TRY(count_sources(call, job, &counts));
        return drop_self_by_counts(call, job, &counts);
    }
    uint64_t bits;
    CLG_TRY(identity_bits(job, &bits));
    CLG_TRY(clg_constant(call, &identities, bits, job->out->dtype, job->index));
    CLG_TRY(assign(call, *job, &identities));
    job->base = job->out;
    return CLG_OK;
}

static clg_status mean_of_all(clg_call *call, clg_accumulation job, bool include_self) {
    const clg_tensor *result = job.out;
    clg_tensor counts, sums = *result;
    CLG_TRY(count_sources(call, &job, &counts));
    /* A 16-bit sum is not rounded until it has been divided. */
    if (clg_is_float(sums.dtype) && clg_width(sums.dtype) < 4) {
        CLG_TRY(clg_scratch(call, &sums, CLG_FLOAT32, result->rank, result->shape));
        if (job.base) {
            CLG_TRY(clg_map_copy(call, &sums, job.base));
            job.base = &sums;
        }
    }
    job.out = &sums;
    if (job.base && !include_self)
        CLG_TRY(drop_self_by_counts(call, &job, &counts));
    CLG_TRY(clg_scatter_into(call, job));
    return clg_map_divide(call, result, &sums, &counts, include_self);
}

/* Fetches the destinations that are hit into a tensor of the index's shape, takes the means there,
 * each at the place of its first source, and stores them back. */
static clg_status mean_of_few(clg_call *call, clg_accumulation job, bool include_self) {
    const clg_tensor *index = job.index;
    clg_tensor hit, leaders, means;
    CLG_TRY(clg_scratch(call, &hit, job.out->dtype, index->rank, index->shape));
    CLG_TRY(clg_take_along(call, &hit, job.base, job.dim, index, job.rule));
    CLG_TRY(clg_find_leaders(call, &leaders, index, job.dim, job.out->shape[job.dim]));

    clg_accumulation compact = job;
    compact.out = compact.base = &hit;
    compact.index = &leaders;
    compact.rule = CLG_INDEX_SCREENED;
    CLG_TRY(mean_of_all(call, compact, include_self));

    CLG_TRY(clg_scratch(call, &means, hit.dtype, hit.rank, hit.shape));
    CLG_TRY(clg_take_along(call, &means, &hit, job.dim, &leaders, CLG_INDEX_SCREENED));
    job.rule = CLG_INDEX_SCREENED;
    return assign(call, job, &means);
}

clg_status clg_scatter_mean(clg_call *call, clg_accumulation job, bool include_self) {
    bool large = clg_numel(job.out) > clg_max(call->parameters->accumulate.small_elements, 1);
    if (!job.base || !large || !has_few_sources(call, &job))
        return mean_of_all(call, job, include_self);
    if (clg_numel(job.index) == 0)
        return clg_map_copy(call, job.out, job.base);
    const clg_tensor index = clg_at_least_1d(job.index), batches = clg_without_repeats(&index);
    job.index = &index;
    if (!clg_grouping_fits(clg_numel(&batches) / batches.shape[job.dim], index.shape[job.dim],
                           job.out->shape[job.dim]))
        return mean_of_all(call, job, include_self);
    return mean_of_few(call, job, include_self);
}
