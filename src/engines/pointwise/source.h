/* The text that makes a formula's program of a pointwise kernel: see cl/pointwise/formula.cl. */
#ifndef CLGI_ENGINES_POINTWISE_SOURCE_H
#define CLGI_ENGINES_POINTWISE_SOURCE_H

#include "program/variant.h"

/* The variant's subject is a clgi_formula. */
clgi_writer clgi_write_formula;

#endif
