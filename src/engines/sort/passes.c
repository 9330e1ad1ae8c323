#include "engines/sort/passes.h"

#include "engines/scan/scan.h"

static const clgi_kernel count_kernel = {
    .name = "sort_count",
    .label = "sort.count",
    .operands = {{"IN"}},
    .buffers = {"from", "counts", "selections"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS), CLGI_TRAIT(SELECTS)},
};

/* A table of counts must stay well below its line in size. */
clgi_pass_sizes clgi_usual_pass_sizes(const clgi_plan *plan) {
    int64_t worthwhile = clgi_max(clgi_bit_width(plan->job.length) - 3, 1);
    return (clgi_pass_sizes){.digit_bits = clgi_min(plan->parameters->digit_bits, worthwhile),
                             .chunk = plan->parameters->chunk};
}

static clgi_field cut_into_digits(int64_t bits, int64_t most_digit_bits, bool of_position) {
    int64_t passes = clgi_divide_up(clgi_max(bits, 1), most_digit_bits);
    return (clgi_field){.of_position = of_position,
                        .passes = passes,
                        .digit_bits = clgi_divide_up(clgi_max(bits, 1), passes)};
}

/* A group's tile lies in local memory, beside two places for each digit. */
static int64_t items_per_member(const clgi_plan *plan, int64_t digits) {
    int64_t room = plan->call->parameters->memory.local_bytes - 8 * digits;
    int64_t most = room / (clgi_sort_group(plan) * clgi_entry_bytes(plan));
    return clgi_sort_group(plan) == 1 ? 1 : clgi_clamp(most, 1, plan->parameters->radix_items);
}

/* Whole tiles, if it has several. */
static int64_t choose_chunk_size(const clgi_plan *plan, int64_t least, int64_t tile) {
    int64_t length = plan->job.length;
    int64_t chunks = clgi_divide_up(clgi_busy_groups(plan->call), plan->job.lines);
    if (chunks > plan->parameters->summed_chunks &&
        length <= plan->parameters->summed_chunks * tile)
        chunks = plan->parameters->summed_chunks;
    int64_t size = clgi_round_up(clgi_divide_up(length, chunks), least);
    return size > tile ? clgi_round_up(size, tile) : size;
}

clg_status clgi_prepare_passes(const clgi_plan *plan, clgi_pass_sizes sizes, int64_t key_bits,
                               clgi_passes *passes) {
    int64_t position_bits = clgi_bit_width(plan->elements - 1);
    *passes = (clgi_passes){.key = cut_into_digits(key_bits, sizes.digit_bits, false)};
    passes->position = cut_into_digits(position_bits, passes->key.digit_bits, true);
    int64_t digits = (int64_t)1 << passes->key.digit_bits;
    passes->items = items_per_member(plan, digits);

    clgi_pass_args *args = &passes->args;
    args->chunk_size = choose_chunk_size(plan, clgi_max(sizes.chunk, digits),
                                         passes->items * clgi_sort_group(plan));
    args->chunks = clgi_divisor_of(clgi_divide_up(plan->job.length, args->chunk_size));
    args->tasks = plan->job.lines * args->chunks.value;
    args->scanned = args->chunks.value > plan->parameters->summed_chunks;
    clg_tensor counts;
    CLGI_TRY(clgi_scratch(plan->call, &counts, CLG_INT32, 2, (int64_t[]){args->tasks, digits}));
    passes->counts = counts.buffer;
    return CLG_OK;
}

static clg_status scan_counts(const clgi_plan *plan, const clgi_passes *passes) {
    const int64_t shape[] = {plan->job.lines, passes->args.chunks.value, passes->args.digits};
    clg_tensor counts;
    CLGI_TRY(clgi_describe("scratch", &counts, CLG_INT32, 3, shape));
    counts.buffer = passes->counts;
    return clgi_scan(plan->call, &counts, &counts, 1);
}

clg_status clgi_count_digits(const clgi_plan *plan, clgi_passes *passes, clgi_field field,
                             int64_t number, cl_mem selections) {
    clgi_pass_args *args = &passes->args;
    args->job = plan->job;
    args->of_position = field.of_position;
    args->shift = number * field.digit_bits;
    args->digits = (int64_t)1 << field.digit_bits;

    clgi_launch launch = clgi_sort_launch(plan, &count_kernel, passes->items);
    launch.buffers[0] = plan->list;
    launch.buffers[1] = passes->counts;
    launch.buffers[2] = selections;
    launch.traits[SELECTS] = selections != NULL;
    launch.local_bytes = 4 * args->digits;
    CLGI_TRY(clgi_enqueue_tasks(plan, &launch, args->tasks, args, sizeof *args));
    return args->scanned ? scan_counts(plan, passes) : CLG_OK;
}
