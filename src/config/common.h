/* The parameters that belong to no one engine. They are set 0. */
#ifndef CLGI_CONFIG_COMMON_H
#define CLGI_CONFIG_COMMON_H

#include "config/parameters.h"
#include "device/device.h"

/* Each list is in the order of its parameter's choices. */
enum { CLGI_NO_TENSOR_CORES, CLGI_MMA, CLGI_WGMMA };
enum { CLGI_INTERLEAVED, CLGI_CONTIGUOUS };
enum { CLGI_OFFSETS_AUTO, CLGI_OFFSETS_WIDE };
enum { CLGI_RANKS_AUTO, CLGI_RANKS_ANY };
enum { CLGI_FAILURES_IN_EVENTS, CLGI_FAILURES_IN_WAITS };
enum { CLGI_STORE_COMPILED, CLGI_STORE_LAUNCHED };
enum { CLGI_READS_BLOCKING, CLGI_READS_PINNED };
enum { CLGI_HANDOVER_BY_LAUNCHES, CLGI_HANDOVER_BY_FENCES };

typedef struct {
    struct {
        int64_t float64, atomics64, wave, wave_query, generation, generation_query, tensor_cores;
    } device;
    struct {
        int64_t walk, group_size, sure_group_size, max_waves, groups_per_unit, max_groups;
        int64_t offsets, ranks, small_call_elements, failures, flush, store, reads, handover;
    } launch;
    struct {
        int64_t vector_bytes, index_lanes, local_bytes, cache_bytes, stream_bytes, align_packs;
    } memory;
} clgi_common_parameters;

extern const clgi_parameter_set clgi_common_set;

static inline const clgi_common_parameters *clgi_common_of(const clgi_parameters *parameters) {
    return clgi_set_values(parameters, 0);
}

/* Takes back what a backend says of its vendor's own driver, for a device under another one. */
void clgi_distrust_driver(clgi_parameters *parameters);

/* Lowers whichever of these asks more than the device has. */
void clgi_fit_common(clgi_parameters *parameters, const clgi_device *device);

#endif
