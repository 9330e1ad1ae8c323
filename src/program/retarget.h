/* NVIDIA's OpenCL compiler has no option for the instructions that only compute capability 9.0 has.
 * But its binaries are PTX, which is text. So a kernel writes those instructions as comments that
 * start with a mark, and its binary is loaded again without the marks, for the target sm_90a. */
#ifndef CLGI_PROGRAM_RETARGET_H
#define CLGI_PROGRAM_RETARGET_H

#include "base/text.h"

/* Adds to `changed` what `ptx` becomes, and refuses one for any other target. Overwrites `ptx`. */
clg_status clgi_retarget(char *ptx, clgi_text *changed);

#endif
