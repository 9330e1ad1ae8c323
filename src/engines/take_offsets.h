/* Taking over a table of offsets, for devices that divide slowly: see cl/take_offsets.cl. */
#ifndef CLG_ENGINES_TAKE_OFFSETS_H
#define CLG_ENGINES_TAKE_OFFSETS_H

#include "runtime/launch.h"

/* Whether the table of a merged space is within the backend's bound. */
bool clg_offsets_fit(const clg_call *call, const clg_space *space);

/* `launch` has the take engine's variant, buffers, space and arguments. */
clg_status clg_take_by_offsets(clg_call *call, clg_launch launch);

#endif
