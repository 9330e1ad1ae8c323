#include "engines/map/reorder.h"

#include "engines/map/map.h"
#include "engines/map/order.h"

clg_status clgi_scratch_in_order(clgi_call *call, clg_tensor *scratch, const clg_tensor *shape,
                                 const clg_tensor *like) {
    int dims[CLG_MAX_RANK];
    clgi_sort_dims(like, dims);
    CLGI_TRY(clgi_scratch(call, scratch, shape->dtype, shape->rank, shape->shape));
    int64_t stride = 1;
    for (const int *dim = dims; dim < dims + like->rank; dim++) {
        scratch->strides[*dim] = stride;
        stride *= scratch->shape[*dim];
    }
    return CLG_OK;
}

static clg_status copy_in_order(clgi_call *call, clg_tensor *tensor, const clg_tensor *like) {
    const clg_tensor distinct = clgi_without_repeats(tensor);
    clg_tensor copy;
    CLGI_TRY(clgi_scratch_in_order(call, &copy, &distinct, like));
    CLGI_TRY(clgi_map_copy(call, &copy, &distinct));
    CLGI_TRY(clgi_broadcast("a copy", &copy, tensor));
    *tensor = copy;
    return CLG_OK;
}

clg_status clgi_try_reordering(clgi_call *call, clg_tensor *tensor, const clg_tensor *like) {
    clg_status status = copy_in_order(call, tensor, like);
    return status == CLG_ERROR_MEMORY ? CLG_OK : status;
}

clg_status clgi_reorder(clgi_call *call, clg_tensor *tensor, const clg_tensor *like,
                        clgi_read_order reading) {
    bool needed = reading == CLGI_IN_ORDER ? clgi_needs_reordering(call, tensor, like)
                                           : clgi_walks_badly(call, tensor, like);
    return needed ? clgi_try_reordering(call, tensor, like) : CLG_OK;
}
