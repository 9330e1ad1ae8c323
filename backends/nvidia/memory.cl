/* This compiler keeps a union in registers, and makes faster code of it than of a vector. */
#pragma once

#define UNIONS_ARE_FREE 1
