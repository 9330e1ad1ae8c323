#include "engines/accumulate/edges.h"

#include "accumulate/args.h"
#include "engines/accumulate/binning.h"
#include "engines/accumulate/parameters.h"
#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/take/edges.h"

enum { OUT, IN, INDEX, WEIGHT, SIZES, WINNERS, STARTS };
enum { ENTRIES, CHUNK_VALUES, CHUNK_WINNERS, CHUNK_TERMS };
enum { REDUCE, WRAPS, VISITS, ROWS_AHEAD };

static const clgi_kernel edges_kernel = {
    .name = "accumulate_edges",
    .label = "accumulate.edges",
    .operands = {{"OUT"}, {"IN"}, {"INDEX"}, {"WEIGHT"}, {"SIZES"}, {"WINNERS"}, {"STARTS"}},
    .buffers = {"entries", "chunk_values", "chunk_winners", "chunk_terms"},
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(WRAPS), CLGI_TRAIT(VISITS), CLGI_TRAIT(ROWS_AHEAD)},
    .reports = true,
    .contracts = true,
};

clg_status clgi_require_edges_fit(int64_t count, int64_t destinations) {
    if (clgi_buckets_fit(1, count, destinations))
        return CLG_OK;
    return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                     "%" PRId64 " indices go to %" PRId64 " rows, but both must be under 2^30 - 1",
                     count, destinations);
}

/* Rows that do not suit the widest pack get a narrow one: see cl/accumulate/edge_packs.cl. */
static clgi_pack choose_pack(const clgi_call *call, const clgi_space *space,
                             const clg_tensor *out) {
    enum { NARROW = 4 };
    int64_t lanes = clgi_vector_lanes(call, out->dtype), steps = clgi_copy_steps(space);
    bool suits = call->parameters->launch.walk == CLGI_CONTIGUOUS ? space->axis[0].size >= lanes
                                                                  : steps % lanes == 0;
    lanes = clgi_fitting_lanes(space, suits ? lanes : clgi_min(lanes, NARROW));
    return clgi_pack_of(call, space->axis[0].stride[IN] == 1 ? lanes : 1, steps, out);
}

/* A stack has as many chunks as a chunk has edges. With about the cube root of a hub's edges for
 * both, no level takes much longer than the others; a hub is taken to have a 32nd of the longest
 * possible bucket. A chunk is larger where the chunks' rows would otherwise outweigh the operands.
 */
static int64_t chunk_size(const clgi_call *call, const clgi_edge_sum *job, int64_t longest) {
    int64_t size = clgi_max(clgi_accumulate_parameters_of(call)->group_chunk,
                            (int64_t)1 << clgi_bit_width(longest / 32) / 3);
    int64_t room =
        (job->input->shape[0] + job->out->shape[0]) / 4 + job->count / job->out->shape[1];
    return clgi_max(size, clgi_ceil_pow2(job->count / clgi_max(room, 1)));
}

static clg_status sum_beforehand(clgi_call *call, clgi_launch launch, clgi_space *space,
                                 int64_t visits, int64_t count) {
    if (count == 0)
        return CLG_OK;
    launch.label = visits == CLGI_STACKS ? "edges.stacks" : "edges.chunks";
    launch.traits[VISITS] = visits;
    launch.pack.stream = false;
    space->axis[1].size = count;
    return clgi_enqueue(call, &launch);
}

static clg_status sum_chunks(clgi_call *call, const clgi_edge_sum *job, clgi_launch *launch,
                             clgi_space *space, const clgi_edges_args *args) {
    int64_t chunks = job->count >> args->chunk_bits, stacks = chunks >> args->stack_bits;
    const int64_t shape[] = {chunks + stacks, args->chunk_pitch, launch->pack.lanes};
    clg_tensor values, winners = {0};
    CLGI_TRY(clgi_scratch(call, &values, clgi_sum_dtype(job->out->dtype), 3, shape));
    if (job->reduce == CLGI_MAXIMUM)
        CLGI_TRY(clgi_scratch(call, &winners, CLG_INT32, 3, shape));
    CLGI_TRY(clgi_scratch_bytes(call, shape[0] * 4, &launch->buffers[CHUNK_TERMS]));
    launch->buffers[CHUNK_VALUES] = values.buffer;
    launch->buffers[CHUNK_WINNERS] = winners.buffer;
    CLGI_TRY(sum_beforehand(call, *launch, space, CLGI_CHUNKS, chunks));
    return sum_beforehand(call, *launch, space, CLGI_STACKS, stacks);
}

static cl_mem buffer_of(const clg_tensor *tensor) {
    return tensor ? tensor->buffer : NULL;
}

static clg_status sum_buckets(clgi_call *call, const clgi_edge_sum *job, cl_mem entries,
                              cl_mem starts, int64_t longest) {
    enum { FEW_CHUNKS = 8, NEVER_WHOLE = 30 /* bits: more than there are edges */ };
    const clgi_accumulate_parameters *p = clgi_accumulate_parameters_of(call);
    clgi_space space;
    clgi_space_of_edges(&space, job->out->shape[1], job->out->shape[0],
                        CLGI_TENSORS(job->out, job->input, job->source, job->weight, job->sizes,
                                     job->winners, NULL));
    const clgi_pack pack = choose_pack(call, &space, job->out);
    int64_t size = chunk_size(call, job, longest);
    bool has_chunks = longest > FEW_CHUNKS * size;
    bool has_stacks = longest / size / size > 4 * size;
    const clgi_edges_args args = {
        .target = clgi_target_of(call, job->input->shape[0], CLGI_INDEX_STRICT),
        .count = job->count,
        .destinations = job->out->shape[0],
        .has_entries = entries != NULL,
        .has_source = job->source != NULL,
        .has_weight = job->weight != NULL,
        .wants_sizes = job->sizes != NULL,
        .wants_winners = job->winners != NULL,
        .averages = job->averages,
        .skipped_source = job->skipped_source,
        .skipped_destination = job->skipped_destination,
        .chunk_bits = has_chunks ? clgi_bit_width(size - 1) : NEVER_WHOLE,
        .stack_bits = has_stacks ? clgi_bit_width(size - 1) : NEVER_WHOLE,
        .chunk_pitch =
            clgi_divide_up(job->out->shape[1], pack.lanes) + 1, /* the walk may add one */
    };
    clgi_launch launch = {
        .kernel = &edges_kernel,
        .operands = {[OUT] = clgi_numbers_of(job->out),
                     [IN] = clgi_numbers_of(job->input),
                     [INDEX] = {.buffer = buffer_of(job->source),
                                .dtype = job->source ? job->source->dtype : CLG_INT64},
                     [WEIGHT] = {.buffer = buffer_of(job->weight),
                                 .dtype = (job->weight ? job->weight : job->out)->dtype},
                     [SIZES] = {.buffer = buffer_of(job->sizes)},
                     [WINNERS] = {.buffer = buffer_of(job->winners)},
                     [STARTS] = {.buffer = starts}},
        .buffers = {[ENTRIES] = entries},
        .traits =
            {[REDUCE] = job->reduce, [VISITS] = CLGI_DESTINATIONS, [ROWS_AHEAD] = p->edges_ahead},
        .fault = call->scope->record,
        .space = &space,
        .pack = pack,
        .schedule = clgi_walk_of(1),
        CLGI_ARGS(args),
    };
    if (has_chunks)
        CLGI_TRY(sum_chunks(call, job, &launch, &space, &args));
    space.axis[1].size = args.destinations;
    return clgi_enqueue(call, &launch);
}

/* Rows without columns still have their terms counted, so one column stands in. */
static clg_status sum_any_rows(clgi_call *call, clgi_edge_sum job, cl_mem entries, cl_mem starts,
                               int64_t longest) {
    clg_tensor out = *job.out, input = *job.input;
    if (out.shape[1] == 0) {
        const clg_tensor column = {.rank = 2, .shape = {input.shape[0], 1}};
        CLGI_TRY(clgi_constant(call, &input, 0, out.dtype, &column));
        CLGI_TRY(clgi_scratch(call, &out, out.dtype, 2, (int64_t[]){out.shape[0], 1}));
        job.winners = NULL;
    }
    CLGI_TRY(clgi_reorder_rows(call, &input, job.count));
    job.out = &out;
    job.input = &input;
    return sum_buckets(call, &job, entries, starts, longest);
}

static clg_status screen_sources(clgi_call *call, const clgi_edge_sum *job) {
    int64_t rows = job->input->shape[0];
    return clgi_screen_rows(call, job->source, rows, job->skipped_source, job->out->shape[0] == 0);
}

clg_status clgi_sum_edges(clgi_call *call, const clgi_edge_sum *job,
                          const clg_tensor *destination) {
    int64_t bound = job->out->shape[0];
    CLGI_TRY(screen_sources(call, job));
    CLGI_TRY(clgi_screen_index(call, destination, bound, CLGI_INDEX_STRICT, bound == 0));
    if (job->count == 0 || bound == 0)
        return clgi_map_fill(call, job->out, 0);
    clgi_buckets buckets;
    CLGI_TRY(clgi_bucket_edges(call, &buckets, destination, bound));
    return sum_any_rows(call, *job, buckets.entries, buckets.starts, job->count);
}

clg_status clgi_sum_ordered_edges(clgi_call *call, const clgi_edge_sum *job, cl_mem starts,
                                  int64_t longest) {
    CLGI_TRY(screen_sources(call, job));
    return job->out->shape[0] > 0 ? sum_any_rows(call, *job, NULL, starts, longest) : CLG_OK;
}
