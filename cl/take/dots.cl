/* The dot product of two gathered rows for each edge. A team of work-items shares an edge's packs,
 * and adds up its members' sums through local memory, in a fixed order. Axis 0 of the grid has the
 * columns. Axis 1 counts the edges, and has the strides between rows too. */
#include "lib/convert_packs.cl"
#include "lib/grid.cl"
#include "take/args.h"
#include "take/edges.cl"

INLINE sums_t load_terms(global const IN_T *row, offset_t stride, offset_t column) {
    return widen_pack(cast_pack(load_in(row + column * (PACK == 1 ? stride : 1), 1, 0, PACK)));
}

/* One member's part. The columns after the last whole pack go one by one. */
INLINE sum_t dot_part(global const IN_T *left, global const IN_T *right, axis_t columns, int member,
                      int team) {
    offset_t whole = columns.size / PACK * PACK;
    LANES_OF(SUM_T, sums_t) sums = {.pack = 0};
#pragma unroll 4
    for (offset_t column = member * PACK; column < whole; column += team * PACK)
        sums.pack += load_terms(left, columns.stride[IN], column) *
                     load_terms(right, columns.stride[OTHER], column);
    sum_t sum = 0;
    FOR_EACH_LANE (lane)
        sum += sums.lane[lane];
    for (offset_t column = whole + member; !ALIGNED && column < columns.size; column += team)
        sum += widen(cast(left[column])) * widen(cast(right[column]));
    return sum;
}

KERNEL void take_dots(global OUT_T *out, global const IN_T *input, global const IN_T *other,
                      global const SOURCE_T *sources, global const DESTINATION_T *destinations,
                      global clgi_fault *fault, grid_t grid, clgi_dots_args args) {
    local sum_t parts[2 * GROUP]; /* a spare one per team spreads them over the memory's banks */
    const axis_t edges = grid.axis[1];
    int team = min(1 << args.team_bits, GROUP), teams = GROUP / team, own = MEMBER / team;
    long bad_source = 0, bad_destination = 0;
    input += grid.offset[IN];
    other += grid.offset[OTHER];
    sources += grid.offset[SOURCE];
    destinations += grid.offset[DESTINATION];
    out += grid.offset[OUT];
    offset_t task_size = (edges.size + grid.tasks - 1) / grid.tasks;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t end = min((task + 1) * task_size, edges.size);
        for (offset_t first = task * task_size; first < end; first += teams) {
            offset_t edge = min(first + own, end - 1);
            long source = args.has_source ? sources[edge * edges.stride[SOURCE]] : edge;
            offset_t left = find_row(args.sources, source, args.skipped_source, &bad_source);
            offset_t right =
                find_row(args.destinations, destinations[edge * edges.stride[DESTINATION]],
                         args.skipped_destination, &bad_destination);
            sum_t sum = 0;
            if (left >= 0 && right >= 0)
                sum = dot_part(input + left * edges.stride[IN], other + right * edges.stride[OTHER],
                               grid.axis[0], MEMBER & (team - 1), team);
            parts[MEMBER + own] = sum;
            sync_group();
            if (MEMBER < teams && first + MEMBER < end) {
                sum = 0;
                for (int i = 0; i < team; i++)
                    sum += parts[MEMBER * (team + 1) + i];
                out[(first + MEMBER) * edges.stride[OUT]] = narrow(sum);
            }
            sync_group();
        }
    }
    report_bad_index(fault, args.sources, bad_source);
    report_bad_index(fault, args.destinations, bad_destination);
}
