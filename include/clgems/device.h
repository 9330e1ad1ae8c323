/* Which OpenCL devices there are. */
#ifndef CLGEMS_DEVICE_H
#define CLGEMS_DEVICE_H

#include "base.h"

/* Set `size` before a call fills it: clg_device_info info = {.size = sizeof info}; */
typedef struct clg_device_info {
    size_t size;
    cl_device_id id;
    cl_device_type type;
    int32_t number;          /* in the list of all devices; -1 for a sub-device */
    int32_t platform_number; /* these two make the "platform:device" selector */
    int32_t device_number;
    uint32_t compute_units;
    uint64_t memory_bytes;
    char name[256];
    char vendor[256];
    char driver[256];
    char platform[256];
    char backend[256]; /* the detected one; from clg_context_device, the one in use */
    char problem[256]; /* why the library cannot use the device; empty if it can */
} clg_device_info;

/* Counts the devices of all platforms. Finding none is CLG_ERROR_NO_DEVICE. */
CLG_API clg_status clg_device_count(int *count);

/* Describes device `number`, from 0 to count - 1, even one that has a `problem`. */
CLG_API clg_status clg_device_get(int number, clg_device_info *info);

/* Describes the device that `selector` names: "gpu", "cpu", "accelerator", a number,
 * "platform:device" as numbers, or part of a name in any letter case. NULL or "" stands for
 * CLGEMS_DEVICE, and without that for the best device. One that has a `problem` is refused. */
CLG_API clg_status clg_device_find(const char *selector, clg_device_info *info);

#endif
