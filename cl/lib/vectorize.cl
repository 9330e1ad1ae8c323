/* For a CPU's kernel whose plain loops the compiler is to turn into vectors. */
#pragma once

/* With AVX-512, `c ? constant : x` becomes a masked load. While `c` is never true, the page of
 * constants stays unmapped, and each such load takes about 100 ns. One real read maps the page. */
#ifdef POCL_DEVICE_ADDRESS_BITS
constant int clgi_constant = 1;
#define MAP_CONSTANTS() (void)*(volatile constant int *)&clgi_constant
#else
#define MAP_CONSTANTS()
#endif
