/* Buckets for the edges of a graph, in as few launches as will do. */
#ifndef CLGI_ENGINES_ACCUMULATE_BINNING_H
#define CLGI_ENGINES_ACCUMULATE_BINNING_H

#include "engines/accumulate/buckets.h"

/* Stable buckets and their starts, for a 1-d index that has elements and whose buckets fit. */
clg_status clgi_bucket_edges(clgi_call *call, clgi_buckets *buckets, const clg_tensor *index,
                             int64_t bound);

#endif
