#include "runtime/device.h"
#include "runtime/opencl.h"
#include "support/integers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Asks the platform if there is one, else the device. */
static clg_status ask(cl_platform_id platform, cl_device_id id, cl_uint what, size_t size,
                      void *answer, size_t *needed) {
    if (platform)
        return clg_opencl(clGetPlatformInfo(platform, what, size, answer, needed),
                          "clGetPlatformInfo");
    return clg_opencl(clGetDeviceInfo(id, what, size, answer, needed), "clGetDeviceInfo");
}

/* An answer of any length, zero-terminated. Free it, even after a failure. */
static clg_status ask_long(cl_platform_id platform, cl_device_id id, cl_uint what, void **answer) {
    size_t size = 0;
    *answer = NULL;
    CLG_TRY(ask(platform, id, what, 0, NULL, &size));
    *answer = calloc(size + sizeof(size_t), 1);
    return *answer ? ask(platform, id, what, size, *answer, NULL) : CLG_NO_HOST_MEMORY();
}

static clg_status ask_text(cl_platform_id platform, cl_device_id id, cl_uint what, char text[256]) {
    void *answer;
    clg_status status = ask_long(platform, id, what, &answer);
    if (status == CLG_OK) {
        /* Some drivers pad their names with spaces. */
        snprintf(text, 256, "%s", (char *)answer + strspn(answer, " "));
        for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--)
            text[end - 1] = '\0';
    }
    free(answer);
    return status;
}

static clg_status query_features(cl_device_id id, clg_device *device) {
    void *extensions;
    clg_status status = ask_long(NULL, id, CL_DEVICE_EXTENSIONS, &extensions);
    if (status == CLG_OK) {
        device->float64 = strstr(extensions, "cl_khr_fp64");
        device->atomics64 = strstr(extensions, "cl_khr_int64_base_atomics");
    }
    free(extensions);
    return status;
}

#define ASK(what, variable) CLG_TRY(ask(NULL, id, what, sizeof(variable), &(variable), NULL))

static clg_status query_max_group(cl_device_id id, clg_device *device) {
    size_t in_all;
    ASK(CL_DEVICE_MAX_WORK_GROUP_SIZE, in_all);
    void *per_dimension;
    clg_status status = ask_long(NULL, id, CL_DEVICE_MAX_WORK_ITEM_SIZES, &per_dimension);
    if (status == CLG_OK)
        device->max_group = clg_min((int64_t)in_all, (int64_t) * (size_t *)per_dimension);
    free(per_dimension);
    return status;
}

clg_status clg_query_device(cl_device_id id, clg_device *device) {
    clg_device_info *info = &device->info;
    *device = (clg_device){.info = {.size = sizeof *info, .id = id}};
    info->number = info->platform_number = info->device_number = -1;
    CLG_TRY(ask(NULL, id, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &device->platform, NULL));
    ASK(CL_DEVICE_TYPE, info->type);
    ASK(CL_DEVICE_VENDOR_ID, device->vendor_id);
    ASK(CL_DEVICE_MAX_COMPUTE_UNITS, info->compute_units);
    ASK(CL_DEVICE_GLOBAL_MEM_SIZE, info->memory_bytes);
    ASK(CL_DEVICE_MAX_MEM_ALLOC_SIZE, device->max_buffer_bytes);
    ASK(CL_DEVICE_LOCAL_MEM_SIZE, device->local_bytes);
    CLG_TRY(ask_text(NULL, id, CL_DEVICE_NAME, info->name));
    CLG_TRY(ask_text(NULL, id, CL_DEVICE_VENDOR, info->vendor));
    CLG_TRY(ask_text(NULL, id, CL_DRIVER_VERSION, info->driver));
    CLG_TRY(ask_text(NULL, id, CL_DEVICE_VERSION, device->version));
    CLG_TRY(ask_text(device->platform, id, CL_PLATFORM_NAME, info->platform));
    CLG_TRY(ask_text(device->platform, id, CL_PLATFORM_VERSION, device->platform_version));
    CLG_TRY(query_features(id, device));
    return query_max_group(id, device);
}

cl_uint clg_ask_wave(const clg_device *device, cl_uint query) {
    cl_uint wave = 0;
    if (query && clGetDeviceInfo(device->info.id, query, sizeof wave, &wave, NULL) != CL_SUCCESS)
        return 0;
    return wave <= 1024 ? wave : 0;
}
