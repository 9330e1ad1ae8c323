#include "engines/take/edges.h"

#include "engines/take/take.h"

clg_status clgi_screen_rows(clgi_call *call, const clg_tensor *index, int64_t rows, int64_t skipped,
                            bool unused) {
    if (!index)
        return CLG_OK;
    return clgi_screen_index(call, index, clgi_max(rows, skipped + 1), CLGI_INDEX_STRICT,
                             unused || rows == 0);
}

clg_status clgi_reorder_rows(clgi_call *call, clg_tensor *matrix, int64_t edges) {
    int64_t columns = matrix->shape[1];
    if (matrix->strides[1] == 1 || clg_numel(matrix) == 0 || edges == 0)
        return CLG_OK;
    const clg_tensor gathered = {.dtype = matrix->dtype,
                                 .rank = 2,
                                 .shape = {clgi_min(edges, matrix->shape[0]), columns},
                                 .strides = {columns, 1}};
    return clgi_reorder_input(call, matrix, 0, &gathered);
}

void clgi_space_of_edges(clgi_space *space, int64_t columns, int64_t rows, int count,
                         const clg_tensor *const *operands) {
    *space = (clgi_space){
        .operands = count, .rank = 2, .axis = {clgi_plain_axis(columns), clgi_plain_axis(rows)}};
    for (int k = 0; k < count; k++) {
        const clg_tensor *tensor = operands[k];
        space->offset[k] = tensor ? tensor->offset : 0;
        for (int d = 0; tensor && d < tensor->rank; d++)
            space->axis[1 - d].stride[k] = tensor->shape[d] > 1 ? tensor->strides[d] : 0;
    }
}
