#include "config/common.h"

#include "base/integers.h"

#define KEY(field) .name = #field, .offset = offsetof(clgi_common_parameters, field)

static const clgi_key keys[] = {
    {KEY(device.float64), .choices = {"off", "auto"}},
    {KEY(device.atomics64), .choices = {"off", "auto"}},
    {KEY(device.wave), CLGI_POWERS(1, 1024)},
    {KEY(device.wave_query), CLGI_RANGE(0, 0xffff)},
    {KEY(device.generation), CLGI_RANGE(0, 1024)},
    {KEY(device.generation_query), CLGI_RANGE(0, 0xffff)},
    {KEY(device.tensor_cores), .choices = {"off", "mma", "wgmma"}},
    {KEY(launch.walk), .choices = {"interleaved", "contiguous"}},
    {KEY(launch.group_size), CLGI_POWERS(1, 1024)},
    {KEY(launch.sure_group_size), CLGI_POWERS(1, 1024)},
    {KEY(launch.max_waves), CLGI_POWERS(1, 1024)},
    {KEY(launch.groups_per_unit), CLGI_RANGE(1, 1024)},
    {KEY(launch.max_groups), CLGI_RANGE(1, 1 << 24)},
    {KEY(launch.offsets), .choices = {"auto", "wide"}},
    {KEY(launch.ranks), .choices = {"auto", "any"}},
    {KEY(launch.small_call_elements), CLGI_RANGE(0, 1 << 20)},
    {KEY(launch.failures), .choices = {"events", "waits"}},
    {KEY(launch.flush), .choices = {"off", "on"}},
    {KEY(launch.store), .choices = {"compiled", "launched"}},
    {KEY(launch.reads), .choices = {"blocking", "pinned"}},
    {KEY(launch.handover), .choices = {"launches", "fences"}},
    {KEY(memory.vector_bytes), CLGI_POWERS(1, 64)},
    {KEY(memory.index_lanes), CLGI_POWERS(1, 16)},
    {KEY(memory.local_bytes), CLGI_RANGE(256, 1 << 24)},
    {KEY(memory.cache_bytes), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(memory.stream_bytes), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(memory.align_packs), CLGI_RANGE(1, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_common_parameters);

const clgi_parameter_set clgi_common_set = {.keys = keys, .count = CLGI_COUNT(keys)};

static clgi_common_parameters *writable(clgi_parameters *parameters) {
    return (clgi_common_parameters *)clgi_common_of(parameters);
}

void clgi_distrust_driver(clgi_parameters *all) {
    clgi_common_parameters *p = writable(all);
    clgi_fit(all, &p->device.tensor_cores, CLGI_NO_TENSOR_CORES, CLGI_NO_TENSOR_CORES);
    clgi_fit(all, &p->launch.failures, CLGI_FAILURES_IN_EVENTS, CLGI_FAILURES_IN_EVENTS);
    clgi_fit(all, &p->launch.sure_group_size, 1, 1);
    clgi_fit(all, &p->launch.flush, true, true);
    clgi_fit(all, &p->launch.reads, CLGI_READS_BLOCKING, CLGI_READS_BLOCKING);
    clgi_fit(all, &p->launch.handover, CLGI_HANDOVER_BY_LAUNCHES, CLGI_HANDOVER_BY_LAUNCHES);
}

void clgi_fit_common(clgi_parameters *all, const clgi_device *device) {
    clgi_common_parameters *p = writable(all);
    clgi_fit(all, &p->device.float64, 0, device->float64);
    clgi_fit(all, &p->device.atomics64, 0, device->atomics64);

    cl_uint generation = clgi_ask_number(device, (cl_uint)p->device.generation_query);
    if (generation)
        clgi_set_from_device(all, &p->device.generation, generation);
    clgi_fit(all, &p->device.tensor_cores, CLGI_NO_TENSOR_CORES,
             p->device.generation == 9   ? CLGI_WGMMA
             : p->device.generation >= 8 ? CLGI_MMA
                                         : CLGI_NO_TENSOR_CORES);
    cl_uint wave = clgi_ask_number(device, (cl_uint)p->device.wave_query);
    if (wave)
        clgi_set_from_device(all, &p->device.wave, clgi_floor_pow2(wave));
    clgi_fit(all, &p->launch.group_size, p->launch.walk == CLGI_CONTIGUOUS ? 1 : p->device.wave,
             p->device.wave * p->launch.max_waves);

    /* Beside the budget, a kernel may use 10 bytes per work-item for prefix sums, and a driver a
     * little for itself. */
    int64_t local = clgi_max(device->local_bytes, 1024);
    int64_t most = clgi_min(device->max_group, clgi_min(local / 32, p->memory.local_bytes / 8));
    clgi_fit(all, &p->launch.group_size, 1, clgi_floor_pow2(most));
    clgi_fit(all, &p->launch.sure_group_size, 1, clgi_floor_pow2(device->max_group));
    clgi_fit(all, &p->memory.local_bytes, 256, local - 10 * p->launch.group_size - 128);
}
