/* Vectors of fewer lanes than a pack has. */
#pragma once

#include "lib/packs.cl"

/* Half of a number of lanes, as the ending of a type's name: one lane has none. */
#define HALVED(lanes) JOIN(HALVED_, lanes)
#define HALVED_16 8
#define HALVED_8 4
#define HALVED_4 2
#define HALVED_2

/* These take a vector type by its built-in name. */
#define AS_TYPE(type, value) JOIN(as_, type)(value)
#define TO_TYPE(type, value) JOIN(convert_, type)(value)
