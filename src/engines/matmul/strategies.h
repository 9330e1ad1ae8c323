/* The engine's strategies. matmul.c puts them in order. */
#ifndef CLGI_ENGINES_MATMUL_STRATEGIES_H
#define CLGI_ENGINES_MATMUL_STRATEGIES_H

#include "engines/matmul/plan.h"

/* few_rows.c */
clg_status clgi_run_dots(clgi_plan *plan);
clg_status clgi_run_columns(clgi_plan *plan);

/* elements.c */
bool clgi_elements_pay(const clgi_plan *plan);
clg_status clgi_run_elements(clgi_plan *plan);

/* tiles.c */
bool clgi_tiles_apply(const clgi_plan *plan);
clg_status clgi_run_tiles(clgi_plan *plan);

/* cpu.c */
bool clgi_serial_applies(const clgi_plan *plan);
clg_status clgi_run_serial(clgi_plan *plan);
bool clgi_blocks_apply(const clgi_plan *plan);
clg_status clgi_run_blocks(clgi_plan *plan);

/* tensor_cores.c */
bool clgi_tensor_cores_pay(const clgi_plan *plan);
bool clgi_mma_applies(const clgi_plan *plan);
clg_status clgi_run_mma(clgi_plan *plan);
bool clgi_wgmma_applies(const clgi_plan *plan);
clg_status clgi_run_wgmma(clgi_plan *plan);

#endif
