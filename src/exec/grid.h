/* A space and its division of work, packed as a kernel's `grid_t` (cl/lib/grid.cl). It has only the
 * kernel's operands, its variant's rank and its width of offsets, since OpenCL promises a kernel
 * no more than 1,024 bytes of arguments. */
#ifndef CLGI_EXEC_GRID_H
#define CLGI_EXEC_GRID_H

#include "exec/schedule.h"

/* A grid as a kernel's argument. `bytes` has room for the most axes and operands. */
typedef struct {
    size_t size;
    unsigned char bytes[2304];
} clgi_grid;

/* The size of such a grid with `rank` axes. It turns on the variant's kernel, operands and width.
 */
size_t clgi_grid_bytes(const clgi_variant *variant, int rank);

void clgi_pack_grid(clgi_grid *grid, const clgi_variant *variant, const clgi_space *space,
                    const clgi_division *division);

#endif
