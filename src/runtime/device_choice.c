/* Listing the devices of all platforms, and picking one. */
#include "runtime/backend.h"
#include "runtime/opencl.h"
#include "support/sized.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_PLATFORMS = 32, MAX_PER_PLATFORM = 128, PLATFORM_NOT_FOUND = -1001 };

typedef struct {
    clg_device *devices;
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
        note_failure(list, clg_opencl(code, "clGetDeviceIDs"));
    for (int i = 0; code == CL_SUCCESS && i < clg_min(count, MAX_PER_PLATFORM); i++) {
        clg_device *grown = realloc(list->devices, sizeof *grown * ((size_t)list->count + 1));
        if (!grown)
            return CLG_NO_HOST_MEMORY();
        list->devices = grown;
        clg_device_info *info = &grown[list->count].info;
        clg_status status = clg_query_device(ids[i], &grown[list->count]);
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
    CLG_TRY(clg_watch_for_fork());
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint count = 0;
    cl_int code = clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
    if (code == PLATFORM_NOT_FOUND)
        count = 0;
    else
        CLG_TRY(clg_opencl(code, "clGetPlatformIDs"));
    for (int i = 0; i < clg_min(count, MAX_PLATFORMS); i++)
        CLG_TRY(add_platform(list, platforms[i], i));
    if (list->failure != CLG_OK && list->answered == 0)
        return CLG_FAIL(list->failure, "%s", list->cause);
    if (list->count == 0)
        return CLG_FAIL(CLG_ERROR_NO_DEVICE,
                        "no OpenCL %s was found; install your device's OpenCL driver, or PoCL to "
                        "run on the CPU (Debian and Ubuntu: apt install pocl-opencl-icd)",
                        count ? "device" : "platform");
    return CLG_OK;
}

static bool is_number(const char *text, size_t length) {
    return length > 0 && strspn(text, "0123456789") >= length;
}

static bool selects(const char *selector, const device_list *list, const clg_device_info *info) {
    cl_device_type type = clg_device_type_named(selector);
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
    return clg_contains_text(info->name, selector) || clg_contains_text(info->platform, selector);
}

/* GPUs, then accelerators, then CPUs. Compute units differ too much between vendors to tell a
 * discrete GPU from an integrated one, so within a kind, memory of its own counts before them. A
 * device that takes few kernel arguments runs few operators, so it comes last of all. */
static int64_t merit(const clg_device *device) {
    const clg_device_info *info = &device->info;
    int64_t kind = info->type & CL_DEVICE_TYPE_CPU ? 0 : info->type & CL_DEVICE_TYPE_GPU ? 2 : 1;
    int64_t complete = device->max_argument_bytes >= CLG_USUAL_ARGUMENT_BYTES;
    return complete << 35 | kind << 33 | (int64_t)!device->integrated << 32 | info->compute_units;
}

static clg_status refuse_selector(const device_list *list, const char *selector) {
    if (selector)
        clg_set_error("no device matches \"%s\" and can be used; the devices are:", selector);
    else
        clg_set_error("no device can be used; the devices are:");
    for (const clg_device *device = list->devices; device < list->devices + list->count; device++)
        clg_append_error("\n  %d: %s (%s)%s%s", device->info.number, device->info.name,
                         device->info.platform, *device->info.problem ? ": " : "",
                         device->info.problem);
    return CLG_ERROR_NO_DEVICE;
}

static clg_status choose(const device_list *list, const char *selector, clg_device *device) {
    const clg_device *best = NULL;
    for (const clg_device *candidate = list->devices; candidate < list->devices + list->count;
         candidate++)
        if (!*candidate->info.problem && (!selector || selects(selector, list, &candidate->info)) &&
            (!best || merit(candidate) > merit(best)))
            best = candidate;
    if (!best)
        return refuse_selector(list, selector);
    *device = *best;
    return CLG_OK;
}

clg_status clg_select_device(const char *selector, clg_device *device) {
    device_list list;
    clg_status status = list_devices(&list);
    if (status == CLG_OK)
        status = choose(&list, clg_setting(selector, "CLGEMS_DEVICE"), device);
    free(list.devices);
    return status;
}

clg_status clg_identify_device(cl_device_id id, clg_device *device) {
    CLG_TRY(clg_query_device(id, device));
    if (*device->info.problem)
        return CLG_FAIL(CLG_ERROR_UNSUPPORTED, "the queue's device, %s, cannot be used: %s",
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
    CLG_REQUIRE(count, "device_count: count is NULL");
    device_list list;
    clg_status status = list_devices(&list);
    *count = status == CLG_OK ? list.count : 0;
    free(list.devices);
    return clg_error_in("device_count", status);
}

static clg_status describe(clg_device *device, clg_device_info *info) {
    CLG_TRY(clg_detect_backend(device, device->info.backend, sizeof device->info.backend));
    return clg_fill_sized("info", info, &device->info, sizeof device->info);
}

clg_status clg_device_find(const char *selector, clg_device_info *info) {
    clg_device device;
    clg_status status = clg_select_device(selector, &device);
    return clg_error_in("device_find", status == CLG_OK ? describe(&device, info) : status);
}

static clg_status describe_number(device_list *list, int number, clg_device_info *info) {
    CLG_TRY(list_devices(list));
    CLG_REQUIRE(number >= 0 && number < list->count, "number is %d, expected 0 to %d", number,
                list->count - 1);
    return describe(&list->devices[number], info);
}

clg_status clg_device_get(int number, clg_device_info *info) {
    device_list list;
    clg_status status = describe_number(&list, number, info);
    free(list.devices);
    return clg_error_in("device_get", status);
}
