/* As held.cl, for an operation with column sums. A team takes a batch of rows, and keeps the sums
 * of its columns in registers too. That leaves room for few teams, so each has its next row on the
 * way while it works on this one. */
#include "rows/steps.cl"

typedef struct {
    V sum[ITEMS][COLUMN_SUMS];
} column_sums_t;

INLINE void add_column_terms(column_sums_t *sums, const block_t *block, const state_t *state) {
    FOR_EACH_ITEM (i) {
        V terms[COLUMN_SUMS];
        find_column_terms(terms, state, x_of(block, i), y_of(block, i));
        FOR_EACH_COLUMN_SUM (k)
            sums->sum[i][k] += terms[k];
    }
}

INLINE void store_column_sums(const column_sums_t *sums, const job_t *job, offset_t batch,
                              offset_t length) {
    FOR_EACH_COLUMN_SUM (k) {
        FOR_EACH_ITEM (i) {
            offset_t column = (i * TEAM + TEAM_MEMBER) * PACK;
            if (job->column_sums[k] && column < length)
                store_pack((global uchar *)(job->column_sums[k] + batch * length), WORKING, column,
                           length, sums->sum[i][k], false);
        }
    }
}

KERNEL void rows_batches(JOB_PARAMETERS) {
    local R slots[TEAM_SLOTS];
    const job_t job = JOB;
    const offset_t batch_size = args.batch_size, length = grid.axis[0].size;
    FOR_EACH_TASK (task, count_teams_tasks(&args)) {
        offset_t batch = task * TEAMS + TEAM_NUMBER;
        column_sums_t sums = {{{0}}};
        row_t next_row;
        block_t next_block;
        state_t next_state = {0};
        find_row(&next_row, &job, &grid, &args, batch * batch_size);
        load_block(&next_block, &next_row, 0, length);
        begin(&next_state, &next_row, &job, &args);
#pragma unroll 1
        for (offset_t turn = 1; turn <= batch_size; turn++) {
            row_t row;
            find_row(&row, &job, &grid, &args, batch * batch_size + turn - 1);
            const block_t block = next_block;
            state_t state = next_state;
            find_row(&next_row, &job, &grid, &args, batch * batch_size + turn);
            begin(&next_state, &next_row, &job, &args);
            load_block(&next_block, &next_row, 0, turn < batch_size ? length : 0);

            add_column_terms(&sums, &block, &state);
            settle_row(&state, &block, &row, &job, &args, slots);
            write_block(&block, &state, &row);
        }
        if (batch < (offset_t)args.batches)
            store_column_sums(&sums, &job, batch, length);
    }
}
