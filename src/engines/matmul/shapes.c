#include "engines/matmul/shapes.h"

enum { MOST_PARTS = 512 };
static const double launch_time = 2500; /* of adding up the parts */
static const double byte_time = 0.047;  /* for a compute unit's share of the memory's bandwidth */

static double larger(double a, double b) {
    return a > b ? a : b;
}

static double cost_of(const clgi_plan *plan, const clgi_tile_shape *shape, int64_t tiles,
                      int64_t parts, int64_t depth_step) {
    const clgi_matmul_args *a = &plan->args;
    int64_t units = clgi_max(plan->call->ctx->device.info.compute_units, 1);
    int64_t each = clgi_divide_up(tiles * parts, units);
    int64_t depth = clgi_round_up(clgi_divide_up(a->depth, parts), depth_step);
    double step = larger((double)each * shape->shared,
                         (double)clgi_divide_up(each, shape->resident) * shape->alone);
    double unit_byte_time = byte_time * (double)a->batches / (double)units;
    double reading = (double)(a->rows + a->columns) * (double)a->depth *
                     (double)clgi_width(plan->dtype) * unit_byte_time;
    double cost = larger(step * (double)depth, reading) + (double)each * shape->ending;
    if (parts == 1)
        return cost;
    return cost + launch_time +
           (double)parts * (double)a->rows * (double)a->columns * (double)clgi_sum_width(plan) *
               unit_byte_time;
}

const clgi_tile_shape *clgi_choose_shape(clgi_plan *plan, const clgi_tile_shape *shapes, int count,
                                         int64_t depth_step) {
    for (int i = 0; i < count; i++) {
        if (shapes[i].rows == plan->p->tile_rows && shapes[i].columns == plan->p->tile_columns) {
            shapes += i;
            count = 1;
        }
    }
    int64_t units = clgi_max(plan->call->ctx->device.info.compute_units, 1), best_parts = 0;
    const clgi_tile_shape *best = shapes;
    double least = 0;
    for (const clgi_tile_shape *shape = shapes; shape < shapes + count; shape++) {
        int64_t tiles = clgi_count_tiles(plan, shape->rows, shape->columns);
        int64_t most = clgi_min(plan->args.depth / (2 * depth_step), MOST_PARTS);
        /* The best numbers of parts are those that just fill some rounds of the compute units. */
        for (int64_t rounds = 0; rounds <= 2 * shape->resident + 1; rounds++) {
            int64_t parts = clgi_clamp(rounds * units / tiles, 1, most);
            if (rounds > 0 && parts == 1)
                continue;
            double cost = cost_of(plan, shape, tiles, parts, depth_step);
            if (best_parts == 0 || cost < least) {
                least = cost;
                best = shape;
                best_parts = parts;
            }
        }
    }
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = best->rows,
                                            .columns = best->columns,
                                            .parts = best_parts,
                                            .depth_step = depth_step});
    return best;
}
