/* A team holds a whole row in its registers, so each element is read once. */
#include "rows/steps.cl"

KERNEL void rows_held(JOB_PARAMETERS) {
    local R slots[TEAM_SLOTS];
    const job_t job = JOB;
    const offset_t batch_size = GROUP == 1 ? args.batch_size : 1;
    FOR_EACH_TASK (task, count_teams_tasks(&args)) {
        for (offset_t turn = 0; turn < batch_size; turn++) {
            row_t row;
            block_t block;
            state_t state;
            find_row(&row, &job, &grid, &args, (task * TEAMS + TEAM_NUMBER) * batch_size + turn);
            load_block(&block, &row, first_column(&row), row.length);
            begin(&state, &row, &job, &args);
            settle_row(&state, &block, &row, &job, &args, slots);
            write_block(&block, &state, &row);
        }
    }
}
