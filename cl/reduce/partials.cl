/* Merges the states of the chunks that another launch has left: see team.cl. */
#define VECTORIZED 0
#define RUNS 0
#define HANDS_OVER 0
#include "reduce/team.cl"

KERNEL void reduce_partials(global OUT_T *out, global SECOND_T *second, global state_t *partials,
                            grid_t grid, clgi_reduce_args args, local uint4 *memory) {
    const outputs_t to = {.out = out, .second = second, .partials = partials};
    FOR_EACH_TASK_OF (tile, &grid)
        merge_chunks((local state_t *)memory, &to, &grid, &args,
                     results_of_tile(&args.mergers, tile, args.results));
}
