/* Batches of tiny matrices. */
#include "engines/matmul/strategies.h"

static const clgi_kernel elements_kernel = {CLGI_PRODUCT_KERNEL("elements")};

/* On a CPU the other kernels have vectors, which repay their set-up much sooner. */
bool clgi_elements_pay(const clgi_plan *plan) {
    const clgi_matmul_args *a = &plan->args;
    int64_t most = plan->p->tiny_elements;
    if (plan->call->small || a->batches <= clgi_busy_groups(plan->call) || a->columns > most ||
        a->depth > most)
        return false;
    if (clgi_is_on_cpu(plan))
        return a->rows * a->columns * a->depth <= most;
    return a->rows * a->columns <= most && (a->rows + a->columns) * a->depth <= 4 * most;
}

clg_status clgi_run_elements(clgi_plan *plan) {
    const clgi_matmul_args *a = &plan->args;
    bool on_cpu = clgi_is_on_cpu(plan);
    /* Neighbouring tasks go down the rows. */
    if (!clgi_is_transposed(&a->out))
        clgi_swap_factors(plan);
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = on_cpu ? a->rows : 1,
                                            .columns = on_cpu ? a->columns : 1,
                                            .parts = 1,
                                            .depth_step = 1});
    int64_t items = on_cpu ? clgi_min(a->tasks, clgi_busy_groups(plan->call)) : a->tasks;
    clgi_launch launch = {.kernel = &elements_kernel, .schedule = clgi_item_tasks(items)};
    return clgi_launch_product(plan, &launch, false);
}
