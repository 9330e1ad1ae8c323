/* What all of the engine's launches share: contiguous operands, packs of whole blocks, and a
 * generator that moves on only if all goes well. */
#ifndef CLGI_ENGINES_RANDOM_DRAW_H
#define CLGI_ENGINES_RANDOM_DRAW_H

#include "exec/launch.h"
#include "random/args.h"

#include <clgems/random.h>

/* The first trait of every kernel: the words of the stream that each element takes, 1, 2 or 4. */
enum { WORDS };

/* The operands, in the order of the kernel's. All have one shape; any but `out` may be NULL. */
typedef struct {
    const clg_tensor *out, *in, *mask;
} clgi_drawn_tensors;

/* `launch` comes with its kernel, its operands' dtypes, its traits and its arguments, of which
 * `draw` is a part. The rest is filled in here. */
clg_status clgi_launch_draw(clgi_call *call, clgi_launch *launch, clgi_draw *draw,
                            clgi_drawn_tensors tensors, clg_generator *generator);

#endif
