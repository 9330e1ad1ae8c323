/* Accumulating a line at a time in local memory: see cl/accumulate/table.cl. */
#ifndef CLGI_ENGINES_ACCUMULATE_TABLE_H
#define CLGI_ENGINES_ACCUMULATE_TABLE_H

#include "engines/accumulate/plan.h"

/* How many bands a line's destinations are cut into, so that each fits a table. */
int64_t clgi_table_bands(const clgi_plan *plan);

clg_status clgi_accumulate_in_tables(clgi_plan *plan);

#endif
