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
clgi_pass_sizes clgi_usual_pass_sizes(const clgi_plan *plan, bool places) {
    int64_t worthwhile = clgi_max(clgi_bit_width(plan->job.length) - 3, 1);
    return (clgi_pass_sizes){.digit_bits = clgi_min(plan->parameters->digit_bits, worthwhile),
                             .chunk = plan->parameters->chunk,
                             .places = places};
}

static clgi_field cut_into_digits(int64_t bits, int64_t most_digit_bits, bool of_position) {
    clgi_field field = {.of_position = of_position, .bits = clgi_max(bits, 1)};
    field.passes = clgi_divide_up(field.bits, most_digit_bits);
    field.digit_bits = clgi_divide_up(field.bits, field.passes);
    return field;
}

int64_t clgi_placing_bytes(const clgi_plan *plan, int64_t digits, int64_t items) {
    int64_t group = plan->group, tile = group * items, teams = clgi_divide_up(group, 32);
    if (group == 1)
        return 8 * digits;
    int64_t tables = clgi_has_waves(plan) ? clgi_max(teams, 2) : 2 * teams;
    return tile * clgi_entry_bytes(plan) + 8 * digits + clgi_max(4 * tables * digits, 2 * tile);
}

static int64_t items_per_member(const clgi_plan *plan, int64_t digits) {
    int64_t items = plan->group == 1 ? 1 : plan->parameters->radix_items;
    int64_t room = plan->call->parameters->memory.local_bytes;
    while (items > 1 && clgi_placing_bytes(plan, digits, items) > room)
        items--;
    return items;
}

/* Groups that place a tile each write side by side at about the same time, which the cache joins.
 * Otherwise there are as few chunks as keep the device busy, since each adds a row of counts. */
static int64_t choose_chunk_size(const clgi_plan *plan, int64_t least, int64_t tile, bool places) {
    int64_t chunks = clgi_divide_up(clgi_busy_groups(plan->call), plan->job.lines);
    int64_t size = clgi_divide_up(plan->job.length, chunks);
    int64_t without_scan = clgi_divide_up(plan->job.length, plan->parameters->summed_chunks);
    size = clgi_round_up(without_scan <= tile ? clgi_max(size, without_scan) : size, least);
    if (places && plan->group > 1)
        size = clgi_min(size, clgi_max(tile, least));
    return size > tile ? clgi_round_up(size, tile) : size;
}

/* Groups that sum their line's counts themselves save launches. That pays less where they are so
 * many that they queue up for the device. */
static bool scan_pays(const clgi_plan *plan, const clgi_pass_args *args) {
    enum { QUEUED_SHARE = 8 };
    int64_t most = plan->parameters->summed_chunks;
    bool queue_up = args->tasks > clgi_busy_groups(plan->call);
    return args->chunks.value > (queue_up ? clgi_divide_up(most, QUEUED_SHARE) : most);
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
                                         passes->items * plan->group, sizes.places);
    args->chunks = clgi_divisor_of(clgi_divide_up(plan->job.length, args->chunk_size));
    args->tasks = plan->job.lines * args->chunks.value;
    args->scanned = scan_pays(plan, args);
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
    args->digits = (int64_t)1 << clgi_min(field.digit_bits, field.bits - args->shift);

    clgi_launch launch = clgi_sort_launch(plan, &count_kernel, passes->items);
    launch.buffers[0] = plan->list;
    launch.buffers[1] = passes->counts;
    launch.buffers[2] = selections;
    launch.traits[SELECTS] = selections != NULL;
    launch.local_bytes = 4 * args->digits;
    CLGI_TRY(clgi_enqueue_tasks(plan, &launch, args->tasks, args, sizeof *args));
    return args->scanned ? scan_counts(plan, passes) : CLG_OK;
}
