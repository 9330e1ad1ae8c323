#include "engines/common/strategy.h"

static bool applies(const clgi_strategy *strategy, const clgi_plan *plan) {
    return !strategy->applies || strategy->applies(plan);
}

/* NULL if no strategy of that choice applies. */
static const clgi_strategy *find_forced(const clgi_strategy *list, int64_t forced,
                                        const clgi_plan *plan) {
    for (const clgi_strategy *strategy = list;; strategy++) {
        if (strategy->choice == forced && applies(strategy, plan))
            return strategy;
        if (!strategy->applies && !strategy->pays)
            return NULL;
    }
}

static const clgi_strategy *find_best(const clgi_strategy *list, const clgi_plan *plan) {
    const clgi_strategy *strategy = list;
    while (!applies(strategy, plan) || (strategy->pays && !strategy->pays(plan)))
        strategy++;
    return strategy;
}

const clgi_strategy *clgi_choose(const clgi_call *call, const clgi_strategy *list, int64_t forced,
                                 const clgi_plan *plan) {
    const clgi_strategy *asked = forced == CLGI_AUTO ? NULL : find_forced(list, forced, plan);
    const clgi_strategy *chosen = asked ? asked : find_best(list, plan);
    if (call->ctx->logs_reasons)
        clgi_log(call->ctx->logger, "%s chose %s, since %s", call->name, chosen->name,
                 asked ? "a parameter asks for it" : chosen->reason);
    return chosen;
}

clg_status clgi_run_best(const clgi_call *call, const clgi_strategy *list, int64_t forced,
                         clgi_plan *plan) {
    return clgi_choose(call, list, forced, plan)->run(plan);
}

bool clgi_never(const clgi_plan *plan) {
    (void)plan;
    return false;
}
