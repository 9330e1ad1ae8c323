/* The one program that carries the moves of small calls: see cl/map/general.cl. */
#ifndef CLGI_ENGINES_MAP_GENERAL_H
#define CLGI_ENGINES_MAP_GENERAL_H

#include "exec/launch.h"
#include "map/args.h"

/* The space has the operands in this order. One that the action does not use stays zeroed. */
typedef struct {
    clgi_operand out, in, selector;
    clgi_space *space;
    clgi_general_args args; /* what follows from the above may be left out */
} clgi_general_move;

/* Whether the call is small, and its space fits that program's arguments. */
bool clgi_may_move_generally(const clgi_call *call, const clgi_space *space);

clg_status clgi_move_generally(clgi_call *call, clgi_general_move move);

#endif
