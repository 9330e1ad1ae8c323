#include "engines/matmul/shapes.h"

enum { MOST_PARTS = 512 };
/* In the nanoseconds of shapes.h: a launch on the device, and one byte at a compute unit's share of
 * the memory's bandwidth. */
static const double device_launch_time = 2500, byte_time = 0.033;

static double larger(double a, double b) {
    return a > b ? a : b;
}

static int64_t units_of(const clgi_plan *plan) {
    return clgi_max(plan->call->ctx->device.info.compute_units, 1);
}

/* One step of depth, for so many groups on a compute unit. Fewer hide less of their waits. */
static double step_time(const clgi_tile_shape *shape, int64_t groups) {
    double full = (double)shape->resident * shape->shared;
    if (groups == 0)
        return 0;
    if (groups == shape->resident)
        return full;
    return shape->alone +
           (full - shape->alone) * (double)(groups - 1) / (double)(shape->resident - 1);
}

/* The memory reaches its bandwidth only if many of a factor's rows are read at once. */
static double reading_time(const clgi_plan *plan, const clgi_tile_shape *shape, int64_t tasks) {
    enum { HALF_SPEED_ROWS = 28 }; /* for each compute unit */
    const clgi_matmul_args *a = &plan->args;
    double units = (double)units_of(plan);
    int64_t at_once =
        clgi_min(tasks, units_of(plan) * shape->resident) *
        clgi_max(clgi_min(shape->rows, a->rows), clgi_min(shape->columns, a->columns));
    double bytes = (double)a->batches * (double)(a->rows + a->columns) * (double)a->depth *
                   (double)clgi_width(plan->dtype);
    return bytes * byte_time / units * (1 + HALF_SPEED_ROWS * units / (double)at_once);
}

static double cost_of(const clgi_plan *plan, const clgi_tile_shape *shape, int64_t tiles,
                      int64_t parts, int64_t depth_step) {
    const clgi_matmul_args *a = &plan->args;
    int64_t each = clgi_divide_up(tiles * parts, units_of(plan)),
            full_rounds = each / shape->resident;
    int64_t depth = clgi_round_up(clgi_divide_up(a->depth, parts), depth_step);
    double step = (double)full_rounds * step_time(shape, shape->resident) +
                  step_time(shape, each % shape->resident);
    double cost = device_launch_time + (double)each * shape->ending +
                  larger(step * (double)depth, reading_time(plan, shape, tiles * parts));
    if (parts == 1)
        return cost;
    /* Parts are written and read again. The launch that adds them counts twice, since it must wait
     * for the slowest part. */
    double part_bytes = (double)(a->batches * a->rows * a->columns) * (double)clgi_sum_width(plan);
    cost += 2 * device_launch_time +
            2 * (double)parts * part_bytes * byte_time / (double)units_of(plan);
    cost *= 1.03; /* a smaller gain is not worth their memory */
    /* Where the host is the limit, the device's time still decides between equals. */
    return larger(cost, 2 * (double)plan->p->launch_time + cost / 10);
}

/* Unless they are few bytes, the parts take no more memory than the factors do. */
static int64_t most_parts(const clgi_plan *plan, int64_t depth_step) {
    enum { FEW_BYTES = 32 << 20 };
    const clgi_matmul_args *a = &plan->args;
    double factors =
        (double)(a->rows + a->columns) * (double)a->depth * (double)clgi_width(plan->dtype);
    double room = larger(factors, FEW_BYTES / (double)a->batches);
    double fitting = room / (double)(a->rows * a->columns) / (double)clgi_sum_width(plan);
    return clgi_clamp(a->depth / (2 * depth_step), 1,
                      fitting < MOST_PARTS ? (int64_t)fitting : MOST_PARTS);
}

/* The numbers worth trying are the first few, and those that come closest to filling some rounds of
 * the compute units. After the last comes one above `most`. */
static int64_t next_parts(const clgi_plan *plan, const clgi_tile_shape *shape, int64_t tiles,
                          int64_t parts, int64_t most) {
    enum { FIRST_FEW = 3 };
    if (parts < FIRST_FEW || parts == most)
        return parts + 1;
    int64_t rounds = clgi_divide_up((parts + 1) * tiles, units_of(plan));
    return rounds <= 4 * shape->resident ? clgi_min(rounds * units_of(plan) / tiles, most)
                                         : most + 1;
}

const clgi_tile_shape *clgi_choose_shape(clgi_plan *plan, const clgi_tile_shape *shapes, int count,
                                         int64_t depth_step) {
    for (int i = 0; i < count; i++) {
        if (shapes[i].rows == plan->p->tile_rows && shapes[i].columns == plan->p->tile_columns) {
            shapes += i;
            count = 1;
        }
    }
    int64_t best_parts = 0, most = most_parts(plan, depth_step);
    const clgi_tile_shape *best = shapes;
    double least = 0;
    for (const clgi_tile_shape *shape = shapes; shape < shapes + count; shape++) {
        int64_t tiles = clgi_count_tiles(plan, shape->rows, shape->columns);
        for (int64_t parts = 1; parts <= most;
             parts = next_parts(plan, shape, tiles, parts, most)) {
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
