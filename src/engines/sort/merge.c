#include "engines/sort/merge.h"

static const clgi_kernel merge_kernel = {
    .name = "sort_merge",
    .label = "sort.merge",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"from", "to"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS)},
};
static const clgi_kernel serial_kernel = {
    .name = "sort_merge_serial",
    .label = "sort.merge",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"from", "to"},
    .traits = {CLGI_TRAIT(SHORT_LINES)},
};
static const clgi_kernel leaders_kernel = {
    .name = "sort_leaders",
    .label = "sort.leaders",
    .operands = {{"IN"}},
    .buffers = {"leaders"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS)},
};
static const clgi_kernel final_kernel = {
    .name = "sort_final",
    .label = "sort.tournament",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"leaders"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS)},
};

/* A group of one has three arrays of entries, each with some to spare. */
enum { SERIAL_ARRAYS = 3, SERIAL_SPARE = CLGI_SERIAL_BLOCK + CLGI_SERIAL_ITEMS };

/* The elements that a work-item of sort_leaders loads at once. */
enum { AHEAD = 16 };

static bool works_alone(const clgi_plan *plan) {
    return plan->group == 1;
}

static int64_t serial_bytes_per_entry(const clgi_plan *plan) {
    return SERIAL_ARRAYS * clgi_ceil_pow2(clgi_entry_bytes(plan));
}

/* An odd number. One each always has room, with the bytes that the budget leaves a work-item. */
static int64_t items_per_member(const clgi_plan *plan) {
    int64_t room = plan->call->parameters->memory.local_bytes / clgi_entry_bytes(plan);
    int64_t most = clgi_clamp(room / plan->group, 1, plan->parameters->merge_items);
    return most % 2 ? most : most - 1;
}

int64_t clgi_merge_capacity(const clgi_plan *plan) {
    if (!works_alone(plan))
        return plan->group * items_per_member(plan);
    return plan->call->parameters->memory.local_bytes / serial_bytes_per_entry(plan) - SERIAL_SPARE;
}

static clg_status fit_group_to(clgi_plan *plan, const clgi_kernel *kernel) {
    if (works_alone(plan))
        return CLG_OK;
    const clgi_launch launch = clgi_sort_launch(plan, kernel, items_per_member(plan));
    return clgi_granted_group(plan->call, &launch, &plan->group);
}

/* Sorts each chunk of a line as far as it is kept. With `to`, that goes to this list. */
static clg_status merge(const clgi_plan *plan, int64_t chunk_size, cl_mem to) {
    clgi_merge_args args = {
        .job = plan->job,
        .chunks = clgi_divisor_of(clgi_divide_up(plan->job.length, chunk_size)),
        .chunk_size = chunk_size,
        .keep = clgi_entries_to_keep(plan),
        .chunks_per_task = 1,
    };
    args.job.writes_list = to != NULL;
    int64_t items = items_per_member(plan);
    clgi_launch launch =
        clgi_sort_launch(plan, works_alone(plan) ? &serial_kernel : &merge_kernel, items);
    if (works_alone(plan)) {
        launch.local_bytes = (args.keep + SERIAL_SPARE) * serial_bytes_per_entry(plan);
    } else {
        args.chunks_per_task = plan->group / clgi_divide_up(chunk_size, items);
        launch.local_bytes = clgi_merge_capacity(plan) * clgi_entry_bytes(plan);
    }
    args.tasks = clgi_divide_up(args.job.lines * args.chunks.value, args.chunks_per_task);
    launch.buffers[0] = plan->list;
    launch.buffers[1] = to;
    return clgi_enqueue_tasks(plan, &launch, args.tasks, &args, sizeof args);
}

clg_status clgi_sort_by_merging(clgi_plan *plan) {
    return merge(plan, plan->job.length, NULL);
}

/* A heat cuts each line into chunks, and leaves of each only what may be kept in the end. */
static clg_status run_heat(clgi_plan *plan, int64_t most_chunk_size) {
    int64_t chunks = clgi_divide_up(plan->job.length, most_chunk_size);
    int64_t chunk_size = clgi_divide_up(plan->job.length, chunks);
    int64_t left = clgi_divide_up(plan->job.length, chunk_size) * clgi_entries_to_keep(plan);
    cl_mem winners;
    CLGI_TRY(clgi_new_list(plan, left, &winners));
    CLGI_TRY(merge(plan, chunk_size, winners));
    clgi_go_on_with(plan, winners, left);
    return CLG_OK;
}

/* A group of one takes any length, so a heat serves only to keep the others busy. It pays once
 * a chunk is so long that most of it is passed over. */
static clg_status hold_serial_tournament(clgi_plan *plan) {
    int64_t keep = clgi_entries_to_keep(plan);
    int64_t least = plan->parameters->chunk * clgi_bit_width(keep) + 2 * keep;
    int64_t chunks =
        clgi_min(clgi_busy_groups(plan->call) / plan->job.lines, plan->job.length / least);
    if (chunks > 1)
        CLGI_TRY(run_heat(plan, clgi_divide_up(plan->job.length, chunks)));
    return clgi_sort_by_merging(plan);
}

/* Short pieces make many work-items, but their leaders should fit a tile. So must the elements of
 * the pieces that are kept. */
static int64_t choose_piece_bits(const clgi_plan *plan) {
    int64_t keep = clgi_entries_to_keep(plan), capacity = clgi_merge_capacity(plan);
    int64_t fitting = clgi_bit_width((plan->elements - 1) / capacity);
    int64_t most = clgi_bit_width(clgi_min(capacity, plan->elements) / keep) - 1;
    return clgi_clamp(clgi_max(fitting, clgi_bit_width(AHEAD - 1)), 1, most);
}

static int64_t pieces_per_line(const clgi_plan *plan) {
    return clgi_divide_up(plan->elements, (int64_t)1 << choose_piece_bits(plan));
}

clg_status clgi_fit_merging_group(clgi_plan *plan, bool for_tournament) {
    bool merges = !for_tournament || pieces_per_line(plan) > clgi_merge_capacity(plan);
    if (for_tournament)
        CLGI_TRY(fit_group_to(plan, &final_kernel));
    return merges ? fit_group_to(plan, &merge_kernel) : CLG_OK;
}

static clg_status find_leaders(clgi_plan *plan, const clgi_pieces_args *args) {
    int64_t pieces = args->pieces.value;
    const clg_tensor reach = {.dtype = plan->in.dtype, .rank = 2, .shape = {AHEAD, pieces}};
    CLGI_TRY(clgi_note_walk(plan->call, &reach));
    clgi_launch launch = clgi_sort_launch(plan, &leaders_kernel, AHEAD);
    CLGI_TRY(clgi_new_list(plan, pieces, &launch.buffers[0]));
    launch.schedule = clgi_item_tasks(plan->job.lines * pieces);
    launch.args = args;
    launch.args_size = sizeof *args;
    clgi_go_on_with(plan, launch.buffers[0], pieces);
    return clgi_enqueue(plan->call, &launch);
}

/* See cl/sort/final.cl. Its time hardly depends on the order of the elements, or on their ties. */
clg_status clgi_sort_by_tournament(clgi_plan *plan) {
    if (works_alone(plan))
        return hold_serial_tournament(plan);
    int64_t capacity = clgi_merge_capacity(plan);
    clgi_pieces_args args = {
        .job = plan->job,
        .pieces = clgi_divisor_of(pieces_per_line(plan)),
        .piece_bits = choose_piece_bits(plan),
        .elements = plan->elements,
    };
    CLGI_TRY(find_leaders(plan, &args));
    while (plan->job.length > capacity)
        CLGI_TRY(run_heat(plan, capacity));

    args.job = plan->job;
    clgi_launch launch = clgi_sort_launch(plan, &final_kernel, items_per_member(plan));
    launch.buffers[0] = plan->list;
    launch.local_bytes = capacity * clgi_entry_bytes(plan);
    return clgi_enqueue_tasks(plan, &launch, plan->job.lines, &args, sizeof args);
}
