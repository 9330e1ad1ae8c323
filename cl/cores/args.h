/* Sizes that the host and the kernels of NVIDIA's tensor cores share. This is both C and OpenCL C.
 */
#pragma once

#define CLGI_WARP 32
#define CLGI_WARP_GROUP 128
#define CLGI_TENSOR_MAP_BYTES 128

/* The most local memory that a kernel of each kind takes. The probe takes just as much. */
#define CLGI_MMA_LOCAL_BYTES (48 << 10)
#define CLGI_WGMMA_LOCAL_BYTES (226 << 10)
