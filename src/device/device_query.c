#include "base/integers.h"
#include "device/device.h"
#include "device/opencl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Asks the platform if there is one, else the device. */
static clg_status ask(cl_platform_id platform, cl_device_id id, cl_uint what, size_t size,
                      void *answer, size_t *needed) {
    if (platform)
        return clgi_opencl(clGetPlatformInfo(platform, what, size, answer, needed),
                           "clGetPlatformInfo");
    return clgi_opencl(clGetDeviceInfo(id, what, size, answer, needed), "clGetDeviceInfo");
}

/* An answer of any length, zero-terminated. Free it, even after a failure. */
static clg_status ask_long(cl_platform_id platform, cl_device_id id, cl_uint what, void **answer) {
    size_t size = 0;
    *answer = NULL;
    CLGI_TRY(ask(platform, id, what, 0, NULL, &size));
    *answer = calloc(size + sizeof(size_t), 1);
    return *answer ? ask(platform, id, what, size, *answer, NULL) : CLGI_NO_HOST_MEMORY();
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

static clg_status query_features(cl_device_id id, clgi_device *device, bool *embedded_int64) {
    void *extensions;
    clg_status status = ask_long(NULL, id, CL_DEVICE_EXTENSIONS, &extensions);
    if (status == CLG_OK) {
        device->float64 = strstr(extensions, "cl_khr_fp64");
        device->atomics64 = strstr(extensions, "cl_khr_int64_base_atomics");
        *embedded_int64 = strstr(extensions, "cles_khr_int64");
    }
    free(extensions);
    return status;
}

#define ASK(what, variable) CLGI_TRY(ask(NULL, id, what, sizeof(variable), &(variable), NULL))

static clg_status query_max_group(cl_device_id id, clgi_device *device) {
    size_t in_all;
    ASK(CL_DEVICE_MAX_WORK_GROUP_SIZE, in_all);
    void *per_dimension;
    clg_status status = ask_long(NULL, id, CL_DEVICE_MAX_WORK_ITEM_SIZES, &per_dimension);
    if (status == CLG_OK) {
        const size_t *most = per_dimension;
        device->max_group = clgi_min((int64_t)in_all, (int64_t)most[0]);
        device->max_group_height = clgi_floor_pow2((int64_t)most[1]);
    }
    free(per_dimension);
    return status;
}

/* For what the library can do without: if the driver does not answer, `answer` keeps its value. */
static void ask_if_known(cl_device_id id, cl_uint what, size_t size, void *answer) {
    clGetDeviceInfo(id, what, size, answer, NULL);
}

static void query_extras(cl_device_id id, clgi_device *device) {
    cl_bool unified = CL_FALSE;
    cl_device_fp_config floats = 0;
    device->max_argument_bytes = CLGI_USUAL_ARGUMENT_BYTES;
    ask_if_known(id, CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof unified, &unified);
    ask_if_known(id, CL_DEVICE_SINGLE_FP_CONFIG, sizeof floats, &floats);
    ask_if_known(id, CL_DEVICE_MAX_PARAMETER_SIZE, sizeof(size_t), &device->max_argument_bytes);
    device->integrated = unified;
    device->rounds_division = floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
}

/* For "OpenCL 1.1 Mesa" or "OpenCL C 1.0", but not for a text in no such form. */
static bool is_too_old(const char *version) {
    const char *number = version + strcspn(version, "0123456789");
    return strncmp(number, "1.0", 3) == 0 || strncmp(number, "1.1", 3) == 0;
}

/* Mesa 22.3's software device ends a work-item's loops after 65,535 turns in all, and says nothing.
 * No query tells of that, and 25.0.7 is the earliest version that is known not to do it. */
static bool may_cut_loops_short(const clg_device_info *info) {
    unsigned major = 0, minor = 0, patch = 0;
    sscanf(info->driver, "%4u.%2u.%2u", &major, &minor, &patch);
    return strstr(info->platform, "rusticl") && strstr(info->name, "llvmpipe") &&
           10000 * major + 100 * minor + patch < 250007;
}

static void find_problem(cl_device_id id, clgi_device *device, bool embedded_int64) {
    cl_bool available = CL_TRUE, has_compiler = CL_TRUE;
    char language[256] = "", profile[32] = "";
    ask_if_known(id, CL_DEVICE_AVAILABLE, sizeof available, &available);
    ask_if_known(id, CL_DEVICE_COMPILER_AVAILABLE, sizeof has_compiler, &has_compiler);
    ask_if_known(id, CL_DEVICE_OPENCL_C_VERSION, sizeof language - 1, language);
    ask_if_known(id, CL_DEVICE_PROFILE, sizeof profile - 1, profile);

    char *problem = device->info.problem;
    size_t size = sizeof device->info.problem;
    const char *version = is_too_old(language) ? language : device->version;
    if (is_too_old(version))
        snprintf(problem, size, "it has %.128s, and 1.2 or later is needed", version);
    else if (!available)
        snprintf(problem, size, "its driver says that it is not available");
    else if (!has_compiler)
        snprintf(problem, size, "its driver has no compiler");
    else if (strcmp(profile, "EMBEDDED_PROFILE") == 0 && !embedded_int64)
        snprintf(problem, size, "it has no 64-bit integers (cles_khr_int64)");
    else if (may_cut_loops_short(&device->info))
        snprintf(problem, size,
                 "before Mesa 25.0.7 it may end long loops early, with wrong results");
}

clg_status clgi_query_device(cl_device_id id, clgi_device *device) {
    clg_device_info *info = &device->info;
    *device = (clgi_device){.info = {.size = sizeof *info, .id = id}};
    info->number = info->platform_number = info->device_number = -1;
    CLGI_TRY(ask_text(NULL, id, CL_DEVICE_NAME, info->name));
    CLGI_TRY(ask(NULL, id, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &device->platform, NULL));
    ASK(CL_DEVICE_TYPE, info->type);
    ASK(CL_DEVICE_VENDOR_ID, device->vendor_id);
    ASK(CL_DEVICE_MAX_COMPUTE_UNITS, info->compute_units);
    ASK(CL_DEVICE_GLOBAL_MEM_SIZE, info->memory_bytes);
    ASK(CL_DEVICE_MAX_MEM_ALLOC_SIZE, device->max_buffer_bytes);
    ASK(CL_DEVICE_LOCAL_MEM_SIZE, device->local_bytes);
    CLGI_TRY(ask_text(NULL, id, CL_DEVICE_VENDOR, info->vendor));
    CLGI_TRY(ask_text(NULL, id, CL_DRIVER_VERSION, info->driver));
    CLGI_TRY(ask_text(NULL, id, CL_DEVICE_VERSION, device->version));
    CLGI_TRY(ask_text(device->platform, id, CL_PLATFORM_NAME, info->platform));
    CLGI_TRY(ask_text(device->platform, id, CL_PLATFORM_VERSION, device->platform_version));
    CLGI_TRY(query_max_group(id, device));
    bool embedded_int64 = false;
    CLGI_TRY(query_features(id, device, &embedded_int64));
    query_extras(id, device);
    find_problem(id, device, embedded_int64);
    return CLG_OK;
}

cl_uint clgi_ask_number(const clgi_device *device, cl_uint query) {
    cl_uint number = 0;
    if (query &&
        clGetDeviceInfo(device->info.id, query, sizeof number, &number, NULL) != CL_SUCCESS)
        return 0;
    return number <= 1024 ? number : 0;
}
