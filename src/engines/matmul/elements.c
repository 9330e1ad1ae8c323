/* Batches of tiny matrices, on GPUs. */
#include "engines/matmul/strategies.h"

static const clgi_kernel elements_kernel = {CLGI_PRODUCT_KERNEL("elements")};

bool clgi_elements_pay(const clgi_plan *plan) {
    const clgi_matmul_args *a = &plan->args;
    int64_t most = plan->p->tiny_elements;
    return a->batches > clgi_busy_groups(plan->call) && a->columns <= most && a->depth <= most &&
           a->rows * a->columns <= most && (a->rows + a->columns) * a->depth <= 4 * most;
}

clg_status clgi_run_elements(clgi_plan *plan) {
    /* Neighbouring tasks go down the rows. */
    if (!clgi_is_transposed(&plan->args.out))
        clgi_swap_factors(plan);
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = 1, .columns = 1, .parts = 1, .depth_step = 1});
    clgi_launch launch = {.kernel = &elements_kernel,
                          .schedule = clgi_item_tasks(plan->args.tasks)};
    return clgi_launch_product(plan, &launch, false);
}
