/* This compiler keeps a union in registers, and takes fewer of them for it than for a vector. */
#pragma once

#define UNIONS_ARE_FREE 1
