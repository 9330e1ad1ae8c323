/* What `clgems bench` and `clgems tune` time. */
#ifndef CLGI_HARNESS_WORKLOADS_H
#define CLGI_HARNESS_WORKLOADS_H

#include "harness/problem.h"

/* Calls taken from real models. */
extern const workload reference_workloads[];
extern const int reference_workload_count;

/* The reference workloads, then for each operator that has none among them, its first example on a
 * large matrix. The caller frees the list. */
workload *list_workloads(int *count);

#endif
