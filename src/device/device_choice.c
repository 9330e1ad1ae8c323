/* Listing the devices of all platforms, and picking one. */
#include "base/integers.h"
#include "base/text.h"
#include "device/device.h"
#include "device/opencl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 32, MAX_PER_PLATFORM = 128, PLATFORM_NOT_FOUND = -1001 };

typedef struct {
    clgi_device *devices;
    int count, answered; /* all devices, and those that answered every query */
    /* The first query that failed. It is the error only if no device answers. */
    clg_status failure;
    char cause[256];
} device_list;

static void note_failure(device_list *list, clg_status status) {
    if (list->failure != CLG_OK)
        return;
    list->failure = status;
    snprintf(list->cause, sizeof list->cause, "%s", clg_last_error());
}

static clg_status add_platform(device_list *list, cl_platform_id platform, int platform_number) {
    cl_device_id ids[MAX_PER_PLATFORM];
    cl_uint count = 0;
    cl_int code = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MAX_PER_PLATFORM, ids, &count);
    /* Any other code is how some driver says that its hardware is not there. */
    if (code == CL_OUT_OF_HOST_MEMORY)
        note_failure(list, clgi_opencl(code, "clGetDeviceIDs"));
    for (int i = 0; code == CL_SUCCESS && i < clgi_min(count, MAX_PER_PLATFORM); i++) {
        clgi_device *grown = realloc(list->devices, sizeof *grown * ((size_t)list->count + 1));
        if (!grown)
            return CLGI_NO_HOST_MEMORY();
        list->devices = grown;
        clg_device_info *info = &grown[list->count].info;
        clg_status status = clgi_query_device(ids[i], &grown[list->count]);
        if (status != CLG_OK) {
            note_failure(list, status);
            snprintf(info->problem, sizeof info->problem, "%s", clg_last_error());
        }
        list->answered += status == CLG_OK;
        info->number = list->count++;
        info->platform_number = platform_number;
        info->device_number = i;
    }
    return CLG_OK;
}

/* Free list->devices, even after a failure. */
static clg_status list_devices(device_list *list) {
    *list = (device_list){0};
    CLGI_TRY(clgi_watch_for_fork());
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint count = 0;
    cl_int code = clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
    if (code == PLATFORM_NOT_FOUND)
        count = 0;
    else
        CLGI_TRY(clgi_opencl(code, "clGetPlatformIDs"));
    for (int i = 0; i < clgi_min(count, MAX_PLATFORMS); i++)
        CLGI_TRY(add_platform(list, platforms[i], i));
    if (list->failure != CLG_OK && list->answered == 0)
        return CLGI_FAIL(list->failure, "%s", list->cause);
    if (list->count == 0)
        return CLGI_FAIL(CLG_ERROR_NO_DEVICE,
                         "no OpenCL %s was found; install your device's OpenCL driver, or PoCL to "
                         "run on the CPU (Debian and Ubuntu: apt install pocl-opencl-icd)",
                         count ? "device" : "platform");
    return CLG_OK;
}

cl_device_type clgi_device_type_named(const char *word) {
    return clgi_same_text(word, "gpu")           ? CL_DEVICE_TYPE_GPU
           : clgi_same_text(word, "cpu")         ? CL_DEVICE_TYPE_CPU
           : clgi_same_text(word, "accelerator") ? CL_DEVICE_TYPE_ACCELERATOR
                                                 : 0;
}

static bool is_number(const char *text, size_t length) {
    return length > 0 && strspn(text, "0123456789") >= length;
}

static bool selects(const char *selector, const device_list *list, const clg_device_info *info) {
    cl_device_type type = clgi_device_type_named(selector);
    if (type)
        return info->type & type;
    /* A number beyond the list may be part of a name, like 4090. */
    if (is_number(selector, strlen(selector)) &&
        (strtoll(selector, NULL, 10) < list->count || strlen(selector) < 3))
        return strtoll(selector, NULL, 10) == info->number;
    const char *colon = strchr(selector, ':');
    if (colon && is_number(selector, (size_t)(colon - selector)) &&
        is_number(colon + 1, strlen(colon + 1)))
        return strtoll(selector, NULL, 10) == info->platform_number &&
               strtoll(colon + 1, NULL, 10) == info->device_number;
    return clgi_contains_text(info->name, selector) || clgi_contains_text(info->platform, selector);
}

/* GPUs, then accelerators, then CPUs. Compute units differ too much between vendors to tell a
 * discrete GPU from an integrated one, so within a kind, memory of its own counts before them. A
 * device that takes few kernel arguments runs few operators, so it comes last of all. */
static int64_t merit(const clgi_device *device) {
    const clg_device_info *info = &device->info;
    int64_t kind = info->type & CL_DEVICE_TYPE_CPU ? 0 : info->type & CL_DEVICE_TYPE_GPU ? 2 : 1;
    int64_t complete = device->max_argument_bytes >= CLGI_USUAL_ARGUMENT_BYTES;
    return complete << 35 | kind << 33 | (int64_t)!device->integrated << 32 | info->compute_units;
}

static clg_status refuse_selector(const device_list *list, const char *selector) {
    if (selector)
        clgi_set_error("no device matches \"%s\" and can be used; the devices are:", selector);
    else
        clgi_set_error("no device can be used; the devices are:");
    for (const clgi_device *device = list->devices; device < list->devices + list->count; device++)
        clgi_append_error("\n  %d: %s (%s)%s%s", device->info.number, device->info.name,
                          device->info.platform, *device->info.problem ? ": " : "",
                          device->info.problem);
    return CLG_ERROR_NO_DEVICE;
}

static clg_status choose(const device_list *list, const char *selector, clgi_device *device) {
    const clgi_device *best = NULL;
    for (const clgi_device *candidate = list->devices; candidate < list->devices + list->count;
         candidate++)
        if (!*candidate->info.problem && (!selector || selects(selector, list, &candidate->info)) &&
            (!best || merit(candidate) > merit(best)))
            best = candidate;
    if (!best)
        return refuse_selector(list, selector);
    *device = *best;
    return CLG_OK;
}

clg_status clgi_select_device(const char *selector, clgi_device *device) {
    device_list list;
    clg_status status = list_devices(&list);
    if (status == CLG_OK)
        status = choose(&list, clgi_setting(selector, "CLGEMS_DEVICE"), device);
    free(list.devices);
    return status;
}

clg_status clgi_identify_device(cl_device_id id, clgi_device *device) {
    CLGI_TRY(clgi_query_device(id, device));
    if (*device->info.problem)
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED, "the queue's device, %s, cannot be used: %s",
                         device->info.name, device->info.problem);
    device_list list;
    clg_status status = list_devices(&list);
    for (int i = 0; i < list.count; i++) {
        const clg_device_info *listed = &list.devices[i].info;
        if (listed->id == id) {
            device->info.number = listed->number;
            device->info.platform_number = listed->platform_number;
            device->info.device_number = listed->device_number;
        }
    }
    free(list.devices);
    return status;
}

clg_status clg_device_count(int *count) {
    CLGI_REQUIRE(count, "device_count: count is NULL");
    device_list list;
    clg_status status = list_devices(&list);
    *count = status == CLG_OK ? list.count : 0;
    free(list.devices);
    return clgi_error_in("device_count", status);
}

static clg_status find_number(device_list *list, int number, clgi_device *device) {
    CLGI_TRY(list_devices(list));
    CLGI_REQUIRE(number >= 0 && number < list->count, "number is %d, expected 0 to %d", number,
                 list->count - 1);
    *device = list->devices[number];
    return CLG_OK;
}

clg_status clgi_numbered_device(int number, clgi_device *device) {
    device_list list;
    clg_status status = find_number(&list, number, device);
    free(list.devices);
    return status;
}
