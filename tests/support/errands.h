/* One small call of each engine, from upload to checked download. An errand uses nothing but the
 * library and its stack, so it suits any thread, a child process, and counts of allocations. */
#ifndef CLGI_TESTS_ERRANDS_H
#define CLGI_TESTS_ERRANDS_H

#include <clgems/clgems.h>

typedef enum { MAP, TAKE, ACCUMULATE, SCAN, EXPAND, FOLD, ERRANDS } errand;

enum { SHORTEST_ERRAND = 3, LONGEST_ERRAND = 300 };

/* What run_errand returns if all calls succeed, but an element is wrong. */
#define WRONG_RESULT ((clg_status)-1)

clg_status run_errand(clg_context *context, errand which, int64_t length);

#endif
