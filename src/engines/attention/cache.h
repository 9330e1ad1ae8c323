/* What the strategies for few queries share: see cl/attention/cache.cl. The number of keys reaches
 * none of their traits, so a cache can grow without a new program. */
#ifndef CLGI_ENGINES_ATTENTION_CACHE_H
#define CLGI_ENGINES_ATTENTION_CACHE_H

#include "engines/attention/plan.h"

enum { ROWS = CLGI_OWN_TRAITS, HANDS_OVER, CLGI_OWN_DECODE_TRAITS };

/* The rows of a bundle, so that as few bundles as possible are as even as possible. */
int64_t clgi_bundle_rows(const clgi_plan *plan, int64_t most);
int64_t clgi_count_bundles(const clgi_plan *plan, int64_t rows);

/* A launch for bundles of `rows`, by work-groups of `members`. */
clgi_launch clgi_decode_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t lanes,
                               int64_t rows, int64_t members);

/* Launches the kernel, whose work-groups take `step` keys at a time. Long caches are cut into
 * chunks until there are about so many `tasks`, and the chunks are then merged. */
clg_status clgi_run_over_cache(const clgi_plan *plan, clgi_launch *launch, int64_t step,
                               int64_t tasks);

#endif
