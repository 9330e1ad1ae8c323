/* The last step of a loss. A task takes a share of the rows, which are all the positions of the
 * grid.
 *
 * A row's weight is that of its target's class, and its loss is IN there. If it `picks`, the loss
 * is minus that weight times the element of IN for the class. Without a TARGET, WEIGHT has an
 * element for each row, like IN. If it `reduces`, a task stores its two sums as its element of OUT
 * and of TOTAL, or if it `averages` their quotient in OUT. A NULL buffer is left out. */
#include "lib/grid.cl"
#include "lib/values.cl"
#include "rows/classes.cl"

#ifndef WEIGHT_DTYPE
#define WEIGHT_DTYPE NO_DTYPE
#endif

#define TEAM GROUP
#define ABREAST 1
#define TEAM_VALUES 2
typedef T team_t;
#include "lib/team.cl"

#define AHEAD 4

enum { LOSS_SUM, WEIGHT_SUM };

INLINE T load_value(global const uchar *start, long at, int dtype) {
    return value_of(load_bits(start, at, width_of(dtype)), dtype);
}

INLINE void store_value(global uchar *start, long at, int dtype, T value) {
    if (start)
        store_bits(start, at, width_of(dtype), bits_of(value, dtype));
}

KERNEL void rows_losses(global uchar *out, global const uchar *in, global const uchar *weights,
                        global const uchar *targets, global uchar *total, global clgi_fault *fault,
                        grid_t grid, clgi_losses_args args) {
    local T slots[TEAM_SLOTS];
    FOR_EACH_TASK (task, grid.tasks) {
        offset_t first = task * (offset_t)args.share;
        offset_t end = min(first + (offset_t)args.share, (offset_t)args.count);
        T sums[2] = {0};
        for (offset_t row = first + MEMBER; row < end; row += AHEAD * GROUP) {
            offset_t classes[AHEAD], in_at[AHEAD], weight_at[AHEAD], out_at[AHEAD];
            FOR_AHEAD (i) {
                place_t place = locate_from(&grid, 0, min(row + i * GROUP, end - 1));
                in_at[i] = place.at[IN];
                weight_at[i] = place.at[WEIGHT];
                out_at[i] = place.at[OUT];
                classes[i] = 0;
#ifdef TARGET_BYTES
                classes[i] = class_at(targets, grid.offset[TARGET] + place.at[TARGET], TARGET_BYTES,
                                      &args.classes, fault, true);
#endif
            }
            T losses = 0, weights_sum = 0; /* few large additions round less than many small */
            FOR_AHEAD (i) {
                T loss = 0, weight = classes[i] >= 0 && row + i * GROUP < end;
                if (in && weight != 0) {
                    loss = load_value(in, grid.offset[IN] + in_at[i] + classes[i] * args.input_step,
                                      IN_DTYPE);
                    if (WEIGHT_DTYPE != NO_DTYPE)
                        weight = load_value(weights,
                                            grid.offset[WEIGHT] + weight_at[i] +
                                                classes[i] * args.weight_step,
                                            WEIGHT_DTYPE);
                    loss *= args.picks ? -weight : 1;
                }
                losses += loss;
                weights_sum += weight;
                if (!args.reduces && row + i * GROUP < end)
                    store_value(out, grid.offset[OUT] + out_at[i], OUT_DTYPE, loss);
            }
            sums[LOSS_SUM] += losses;
            sums[WEIGHT_SUM] += weights_sum;
        }
        combine_in_team(slots, sums, 2, CLGI_SUM);
        if (args.reduces && MEMBER == 0) {
            T loss = args.averages ? sums[LOSS_SUM] / sums[WEIGHT_SUM] : sums[LOSS_SUM];
            store_value(out, grid.offset[OUT] + task, OUT_DTYPE, loss);
            store_value(total, grid.offset[TOTAL] + task, WORKING, sums[WEIGHT_SUM]);
        }
    }
}
