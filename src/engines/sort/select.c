#include "engines/sort/select.h"

#include "engines/map/map.h"
#include "engines/sort/merge.h"
#include "engines/sort/passes.h"
#include "engines/sort/radix.h"

static const clgi_kernel narrow_kernel = {
    .name = "sort_narrow",
    .label = "sort.select",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"counts", "selections"},
    .traits = {CLGI_TRAIT(SHORT_LINES)},
};
static const clgi_kernel sift_kernel = {
    .name = "sort_sift",
    .label = "sort.sift",
    .operands = {{"IN"}},
    .buffers = {"to", "selections"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS)},
};

static clg_status narrow_field(const clgi_plan *plan, clgi_passes *passes, clgi_field field,
                               cl_mem selections) {
    clgi_pass_args *args = &passes->args;
    for (int64_t number = field.passes - 1; number >= 0; number--) {
        CLGI_TRY(clgi_count_digits(plan, passes, field, number, selections));
        bool is_last = field.of_position && number == 0;
        args->job.writes_list = !is_last || plan->job.count > 1;
        clgi_launch launch = clgi_sort_launch(plan, &narrow_kernel, 1);
        launch.buffers[0] = passes->counts;
        launch.buffers[1] = selections;
        launch.local_bytes = 8 * args->digits;
        CLGI_TRY(clgi_enqueue_tasks(plan, &launch, plan->job.lines, args, sizeof *args));
        *(field.of_position ? &args->known_position : &args->known_key) = UINT64_MAX << args->shift;
    }
    return CLG_OK;
}

static clg_status sift(clgi_plan *plan, const clgi_passes *passes, cl_mem selections) {
    clgi_launch launch = clgi_sort_launch(plan, &sift_kernel, passes->items);
    CLGI_TRY(clgi_new_list(plan, plan->job.count, &launch.buffers[0]));
    launch.buffers[1] = selections;
    clgi_go_on_with(plan, launch.buffers[0], plan->job.count);
    return clgi_enqueue_tasks(plan, &launch, passes->args.tasks, &passes->args,
                              sizeof passes->args);
}

static clg_status sort_sifted(clgi_plan *plan) {
    while (plan->job.length <= clgi_merge_capacity(plan)) {
        int64_t planned = plan->group;
        CLGI_TRY(clgi_fit_merging_group(plan, false));
        if (plan->group == planned)
            return clgi_sort_by_merging(plan);
    }
    return clgi_sort_by_radix(plan);
}

clg_status clgi_sort_by_selection(clgi_plan *plan) {
    clgi_passes passes;
    clg_tensor selections;
    const int64_t words = plan->job.lines * (int64_t)(sizeof(clgi_selection) / sizeof(int32_t));
    CLGI_TRY(clgi_prepare_passes(plan, clgi_usual_pass_sizes(plan, false),
                                 8 * clgi_width(plan->in.dtype), &passes));
    CLGI_TRY(clgi_scratch(plan->call, &selections, CLG_INT32, 1, &words));
    CLGI_TRY(clgi_map_fill(plan->call, &selections, 0));
    CLGI_TRY(narrow_field(plan, &passes, passes.key, selections.buffer));
    CLGI_TRY(narrow_field(plan, &passes, passes.position, selections.buffer));
    if (plan->job.count == 1)
        return CLG_OK;
    CLGI_TRY(sift(plan, &passes, selections.buffer));
    return sort_sifted(plan);
}
