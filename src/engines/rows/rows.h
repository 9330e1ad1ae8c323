/* The rows engine: each result depends on a few sums over its own row, which are taken in the same
 * launch. Its results do not vary from run to run.
 *
 * A new operation takes a number in cl/rows/args.h, a line in the table in rows.c, and a short file
 * in cl/rows/operations, of which cl/rows/operation.cl says more. */
#ifndef CLGI_ENGINES_ROWS_ROWS_H
#define CLGI_ENGINES_ROWS_ROWS_H

#include "engines/rows/job.h"

clg_status clgi_run_rows(clgi_call *call, const clgi_rows_job *job);

#endif
