/* clgems: PyTorch's operators for any OpenCL device. */
#ifndef CLGEMS_CLGEMS_H
#define CLGEMS_CLGEMS_H

#include "base.h"
#include "cache.h"
#include "context.h"
#include "device.h"
#include "fused.h"
#include "memory.h"
#include "operators.h"
#include "random.h"
#include "tensor.h"

#endif
