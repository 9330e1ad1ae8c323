#include "mock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 8, AMD_WAVE_QUERY = 0x4043, NVIDIA_GENERATION_QUERY = 0x4000 };

int64_t mock_read_value;
char mock_source[1 << 17], mock_options[1024];
size_t mock_group, mock_groups;
mock_queue_state mock_queue;
cl_mem_flags mock_buffer_flags;

static mock_device installed[MAX_DEVICES];
static int installed_count;
static cl_ulong held_bytes, bytes_freed_at_next_wait;
static cl_mem latest_sub_buffer;

/* Every kind of object. A platform, a device, a context and a queue are all their mock_device. */
typedef struct {
    mock_device *device;
    int references;
    size_t bytes;  /* of a buffer, */
    void *host;    /* and where it is mapped */
    cl_mem parent; /* of a sub-buffer, with its origin there */
    size_t origin;
    long command; /* of an event, with how it ends */
    cl_int outcome;
    cl_uint argument_count;       /* of a kernel; a program's binary is this number */
    cl_uint listed;               /* further arguments */
    size_t argument_bytes, local; /* set since its last launch, */
    bool is_set[UINT8_MAX];       /* and which arguments were */
} object;

#define INSIST(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s: the driver insists that %s\n", __func__, #condition);             \
            abort();                                                                               \
        }                                                                                          \
    } while (0)
#define OR(field, usual) (d->field = d->field ? d->field : (usual))

void mock_install(int count, const mock_device *devices) {
    installed_count = count;
    mock_queue = (mock_queue_state){0};
    for (mock_device *d = installed; d < installed + count; d++) {
        *d = *devices++;
        OR(type, CL_DEVICE_TYPE_GPU), OR(platform, "Mock"), OR(vendor, "Mock"), OR(name, "Mock");
        OR(max_group, 1024), OR(max_kernel_group, d->max_group), OR(local_bytes, 32768);
        OR(max_buffer_bytes, (cl_ulong)1 << 40), OR(compute_units, 4);
        OR(extensions, "cl_khr_fp64 cl_khr_int64_base_atomics");
        OR(driver, "1.0"), OR(platform_version, "OpenCL 1.2");
        OR(version, "OpenCL 1.2"), OR(language, "OpenCL C 1.2"), OR(profile, "FULL_PROFILE");
        OR(max_argument_bytes, 1024);
    }
}

mock_device mock_gpu_of(const char *vendor, const char *wave) {
    mock_device gpu = {.compute_units = 96, .local_bytes = 65536, .rounds_division = true};
    if (strcmp(vendor, "amd") == 0) {
        gpu.max_group = 256;
        gpu.amd_wave = wave ? (cl_uint)strtoul(wave, NULL, 10) : 0;
    } else if (strcmp(vendor, "nvidia") == 0) {
        gpu.platform = "NVIDIA CUDA";
        gpu.vendor_id = 0x10de;
        gpu.compute_units = 132;
        gpu.local_bytes = 49152;
        gpu.nvidia_generation = 9;
        gpu.binary = "\n.target sm_90\n";
    } else {
        INSIST(strcmp(vendor, "intel") == 0);
        gpu.extensions = "cl_khr_int64_base_atomics"; /* Tiger Lake and DG2 have no float64 */
    }
    return gpu;
}

static void *succeed(void *made, cl_int *code) {
    if (code)
        *code = CL_SUCCESS;
    return made;
}

static void *create(object fields, cl_int *code) {
    object *made = malloc(sizeof *made);
    INSIST(made);
    *made = fields;
    made->references = 1;
    return succeed(made, code);
}

static cl_int release(void *handle) {
    object *held = handle;
    if (--held->references == 0)
        free(held);
    return CL_SUCCESS;
}

static cl_int reply(const void *value, size_t bytes, size_t size, void *answer, size_t *needed) {
    INSIST(!answer || size >= bytes);
    if (answer)
        memcpy(answer, value, bytes);
    if (needed)
        *needed = bytes;
    return CL_SUCCESS;
}

/* Inside a query, these return the answer if it is the one asked for. */
#define ANSWER cl_uint what, size_t size, void *answer, size_t *needed
#define VALUE(query, type, ...)                                                                    \
    if (what == (query))                                                                           \
    return reply((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}), size, answer, needed)
#define TEXT(query, text)                                                                          \
    if (what == (query))                                                                           \
    return reply(text, strlen(text) + 1, size, answer, needed)
#define EVENTS cl_uint count, const cl_event *events, cl_event *event

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *ids, cl_uint *count) {
    for (*count = 0; *count < (cl_uint)installed_count; ++*count)
        ids[*count] = (cl_platform_id)&installed[*count];
    return installed_count ? CL_SUCCESS : -1001;
}

cl_int clGetDeviceIDs(cl_platform_id of, cl_device_type type, cl_uint room, cl_device_id *ids,
                      cl_uint *count) {
    *ids = (cl_device_id)of;
    *count = 1;
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id of, ANSWER) {
    TEXT(CL_PLATFORM_NAME, ((mock_device *)of)->platform);
    TEXT(CL_PLATFORM_VERSION, ((mock_device *)of)->platform_version);
    return CL_INVALID_VALUE;
}

cl_int clGetDeviceInfo(cl_device_id of, ANSWER) {
    const mock_device *d = (mock_device *)of;
    if (what == d->unanswered)
        return CL_INVALID_DEVICE;
    VALUE(CL_DEVICE_PLATFORM, void *, of);
    VALUE(CL_DEVICE_TYPE, cl_device_type, d->type);
    VALUE(CL_DEVICE_VENDOR_ID, cl_uint, d->vendor_id);
    VALUE(CL_DEVICE_MAX_COMPUTE_UNITS, cl_uint, d->compute_units);
    VALUE(CL_DEVICE_GLOBAL_MEM_SIZE, cl_ulong, 4 * d->max_buffer_bytes);
    VALUE(CL_DEVICE_MAX_MEM_ALLOC_SIZE, cl_ulong, d->max_buffer_bytes);
    VALUE(CL_DEVICE_LOCAL_MEM_SIZE, cl_ulong, d->local_bytes);
    VALUE(CL_DEVICE_MAX_WORK_GROUP_SIZE, size_t, d->max_group);
    VALUE(CL_DEVICE_MAX_WORK_ITEM_SIZES, size_t, d->max_group, d->max_group, 1);
    VALUE(d->amd_wave ? AMD_WAVE_QUERY : 0, cl_uint, d->amd_wave);
    VALUE(d->nvidia_generation ? NVIDIA_GENERATION_QUERY : 0, cl_uint, d->nvidia_generation);
    VALUE(CL_DEVICE_MAX_PARAMETER_SIZE, size_t, d->max_argument_bytes);
    VALUE(CL_DEVICE_HOST_UNIFIED_MEMORY, cl_bool, d->integrated);
    VALUE(CL_DEVICE_AVAILABLE, cl_bool, !d->unavailable);
    VALUE(CL_DEVICE_COMPILER_AVAILABLE, cl_bool, !d->no_compiler);
    VALUE(CL_DEVICE_SINGLE_FP_CONFIG, cl_device_fp_config,
          d->rounds_division ? CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT : CL_FP_INF_NAN);
    TEXT(CL_DEVICE_NAME, d->name);
    TEXT(CL_DEVICE_VENDOR, d->vendor);
    TEXT(CL_DRIVER_VERSION, d->driver);
    TEXT(CL_DEVICE_VERSION, d->version);
    TEXT(CL_DEVICE_OPENCL_C_VERSION, d->language);
    TEXT(CL_DEVICE_PROFILE, d->profile);
    TEXT(CL_DEVICE_EXTENSIONS, d->extensions);
    return CL_INVALID_VALUE;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count,
                           const cl_device_id *ids,
                           void(CL_CALLBACK *callback)(const char *, const void *, size_t, void *),
                           void *data, cl_int *code) {
    return succeed(*ids, code);
}

cl_command_queue clCreateCommandQueue(cl_context in, cl_device_id id,
                                      cl_command_queue_properties properties, cl_int *code) {
    return succeed(id, code);
}

cl_int clGetCommandQueueInfo(cl_command_queue of, ANSWER) {
    VALUE(CL_QUEUE_CONTEXT, void *, of);
    VALUE(CL_QUEUE_DEVICE, void *, of);
    VALUE(CL_QUEUE_PROPERTIES, cl_command_queue_properties, 0);
    return CL_INVALID_VALUE;
}

static cl_int end_all_commands(void) {
    mock_queue.ended = mock_queue.flushed = mock_queue.queued;
    held_bytes -= bytes_freed_at_next_wait;
    bytes_freed_at_next_wait = 0;
    return CL_SUCCESS;
}

static cl_int queue_command(cl_bool wait, cl_int outcome, cl_event *event) {
    mock_queue.queued++;
    if (event) {
        *event = create((object){.command = mock_queue.queued, .outcome = outcome}, NULL);
        mock_queue.events++;
    }
    return wait ? end_all_commands() : CL_SUCCESS;
}

static cl_int take_outcome(cl_int *planned) {
    cl_int outcome = *planned;
    *planned = CL_COMPLETE;
    return outcome;
}

static cl_int release_buffer(object *buffer) {
    if (buffer->references == 1 && buffer->parent)
        latest_sub_buffer = NULL;
    else if (buffer->references == 1 && mock_queue.ended < mock_queue.queued)
        bytes_freed_at_next_wait += buffer->bytes;
    else if (buffer->references == 1)
        held_bytes -= buffer->bytes;
    return release(buffer);
}

#define DOES(function, type, work)                                                                 \
    cl_int function(type handle) {                                                                 \
        return work;                                                                               \
    }
DOES(clRetainContext, cl_context, CL_SUCCESS)
DOES(clReleaseContext, cl_context, CL_SUCCESS)
DOES(clRetainCommandQueue, cl_command_queue, CL_SUCCESS)
DOES(clReleaseCommandQueue, cl_command_queue, CL_SUCCESS)
DOES(clFinish, cl_command_queue, end_all_commands())
DOES(clFlush, cl_command_queue, (mock_queue.flushed = mock_queue.queued, CL_SUCCESS))
DOES(clRetainEvent, cl_event, (mock_queue.events++, ((object *)handle)->references++, CL_SUCCESS))
DOES(clReleaseEvent, cl_event, (mock_queue.events--, release(handle)))
DOES(clRetainMemObject, cl_mem, (((object *)handle)->references++, CL_SUCCESS))
DOES(clReleaseMemObject, cl_mem, release_buffer((object *)handle))
DOES(clReleaseProgram, cl_program, release(handle))
DOES(clReleaseKernel, cl_kernel, release(handle))

cl_mem clCreateBuffer(cl_context in, cl_mem_flags flags, size_t size, void *host, cl_int *code) {
    INSIST(size > 0);
    cl_ulong room = ((mock_device *)in)->memory_bytes;
    if (room && held_bytes + size > room) {
        *code = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    held_bytes += size;
    mock_buffer_flags = flags;
    return create((object){(mock_device *)in, .bytes = size}, code);
}

cl_mem clCreateSubBuffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                         const void *info, cl_int *code) {
    const cl_buffer_region *region = info;
    latest_sub_buffer = create((object){((object *)parent)->device, .bytes = region->size,
                                        .parent = parent, .origin = region->origin},
                               code);
    return latest_sub_buffer;
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, EVENTS) {
    return queue_command(CL_FALSE, CL_COMPLETE, event);
}

cl_int clGetEventInfo(cl_event of, ANSWER) {
    const object *event = (object *)of;
    bool ended = event->command <= (mock_queue.stalled ? mock_queue.ended : mock_queue.flushed);
    VALUE(CL_EVENT_COMMAND_EXECUTION_STATUS, cl_int, ended ? event->outcome : CL_QUEUED);
    return CL_INVALID_VALUE;
}

/* Each command takes a microsecond. */
cl_int clGetEventProfilingInfo(cl_event of, ANSWER) {
    cl_ulong time = 1000 * (cl_ulong)(((object *)of)->command + (what == CL_PROFILING_COMMAND_END));
    return reply(&time, sizeof time, size, answer, needed);
}

cl_int clGetMemObjectInfo(cl_mem of, ANSWER) {
    VALUE(CL_MEM_CONTEXT, void *, ((object *)of)->device);
    VALUE(CL_MEM_SIZE, size_t, ((object *)of)->bytes);
    VALUE(CL_MEM_TYPE, cl_mem_object_type, CL_MEM_OBJECT_BUFFER);
    VALUE(CL_MEM_FLAGS, cl_mem_flags, CL_MEM_READ_WRITE);
    VALUE(CL_MEM_ASSOCIATED_MEMOBJECT, void *, ((object *)of)->parent);
    VALUE(CL_MEM_OFFSET, size_t, ((object *)of)->origin);
    return CL_INVALID_VALUE;
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem to, cl_bool wait, size_t at, size_t size,
                            const void *from, EVENTS) {
    INSIST(size > 0 && at < ((object *)to)->bytes && size <= ((object *)to)->bytes - at);
    return queue_command(wait, take_outcome(&mock_queue.next_transfer_failure), event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem from, cl_bool wait, size_t at,
                           size_t size, void *to, EVENTS) {
    memset(to, 0, size);
    if (size == sizeof mock_read_value)
        memcpy(to, &mock_read_value, size);
    return clEnqueueWriteBuffer(queue, from, wait, at, size, to, count, events, event);
}

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem of, cl_bool wait, cl_map_flags flags,
                         size_t at, size_t size, EVENTS, cl_int *code) {
    object *buffer = (object *)of;
    INSIST(!buffer->host && at == 0 && size == buffer->bytes);
    buffer->host = malloc(size);
    mock_queue.maps++;
    queue_command(wait, CL_COMPLETE, event);
    return succeed(buffer->host, code);
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem of, void *host, EVENTS) {
    object *buffer = (object *)of;
    INSIST(host == buffer->host);
    free(buffer->host);
    buffer->host = NULL;
    mock_queue.maps--;
    return queue_command(CL_FALSE, CL_COMPLETE, event);
}

cl_int clWaitForEvents(cl_uint count, const cl_event *events) {
    clFinish(NULL);
    return ((object *)*events)->outcome < 0 ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
                                            : CL_SUCCESS;
}

/* The commas in the definition of the macro whose name has `length` letters at `name`. */
static cl_uint commas_of_macro(const char *source, const char *name, int length) {
    char start[80];
    snprintf(start, sizeof start, "#define %.*s", length, name);
    cl_uint commas = 0;
    for (const char *at = strstr(source, start); at && (*at != '\n' || at[-1] == '\\'); at++)
        commas += *at == ',';
    return commas;
}

cl_program clCreateProgramWithSource(cl_context in, cl_uint count, const char **texts,
                                     const size_t *sizes, cl_int *code) {
    snprintf(mock_source, sizeof mock_source, "%s", *texts);
    /* The kernel's parameters are the first parentheses after its return type. Some may stand in a
     * macro whose name ends in _PARAMETERS. */
    const char *letter = strstr(*texts, "\nKERNEL "), *ending = "_PARAMETERS";
    INSIST(letter);
    cl_uint argument_count = 1;
    const char *word = letter = strchr(letter, '(');
    for (; *letter != '{'; letter++) {
        argument_count += *letter == ',';
        word = strchr("(, \n", *letter) ? letter + 1 : word;
        if (strncmp(letter, ending, strlen(ending)) == 0)
            argument_count += commas_of_macro(*texts, word, (int)(letter + strlen(ending) - word));
    }
    return create((object){(mock_device *)in, .argument_count = argument_count}, code);
}

cl_program clCreateProgramWithBinary(cl_context in, cl_uint count, const cl_device_id *ids,
                                     const size_t *sizes, const unsigned char **binaries,
                                     cl_int *each, cl_int *code) {
    INSIST(*sizes == 1 || ((mock_device *)in)->binary);
    return create((object){(mock_device *)in, .argument_count = **binaries}, code);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *ids,
                      const char *options, void(CL_CALLBACK *callback)(cl_program, void *),
                      void *data) {
    snprintf(mock_options, sizeof mock_options, "%s", options);
    /* One macro among a join's parameters stands for this many. */
    const char *parts = strstr(options, "-DPARTS=");
    ((object *)program)->listed =
        parts ? (cl_uint)strtoul(parts + strlen("-DPARTS="), NULL, 10) - 1 : 0;
    return CL_SUCCESS;
}

cl_int clGetProgramInfo(cl_program of, ANSWER) {
    VALUE(CL_PROGRAM_DEVICES, void *, ((object *)of)->device);
    const char *text = ((object *)of)->device->binary ? ((object *)of)->device->binary : "";
    VALUE(CL_PROGRAM_BINARY_SIZES, size_t, 1 + strlen(text));
    INSIST(what == CL_PROGRAM_BINARIES);
    unsigned char *binary = *(unsigned char **)answer;
    binary[0] = (unsigned char)((object *)of)->argument_count;
    for (size_t i = 0; text[i]; i++)
        binary[1 + i] = (unsigned char)text[i];
    return CL_SUCCESS;
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code) {
    return create(*(object *)program, code);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel of, cl_device_id id, ANSWER) {
    VALUE(CL_KERNEL_WORK_GROUP_SIZE, size_t, ((object *)of)->device->max_kernel_group);
    return CL_INVALID_VALUE;
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint number, size_t size, const void *value) {
    object *k = (object *)kernel;
    INSIST(size > 0 && number < k->argument_count + k->listed);
    /* Beside its parent, which another argument may be, a sub-buffer is undefined. */
    INSIST(!latest_sub_buffer || !value || size != sizeof(cl_mem) ||
           *(const cl_mem *)value != latest_sub_buffer);
    k->argument_bytes += value ? size : sizeof(cl_mem);
    k->local += value ? 0 : size;
    k->is_set[number] = true;
    return CL_SUCCESS;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank,
                              const size_t *first, const size_t *global, const size_t *local,
                              EVENTS) {
    object *k = (object *)kernel;
    INSIST(local[0] > 0 && local[1] > 0 && local[0] * local[1] <= k->device->max_kernel_group);
    INSIST(global[0] > 0 && global[0] % local[0] == 0 && global[0] <= UINT32_MAX);
    INSIST(global[1] > 0 && global[1] % local[1] == 0 && global[1] / local[1] <= UINT16_MAX);
    INSIST(!memchr(k->is_set, false, k->argument_count + k->listed));
    INSIST(k->argument_bytes <= k->device->max_argument_bytes);
    INSIST(k->local <= k->device->local_bytes);
    k->argument_bytes = k->local = 0;
    memset(k->is_set, false, sizeof k->is_set);
    mock_group = local[0] * local[1];
    mock_groups = global[0] / local[0];
    return queue_command(CL_FALSE, take_outcome(&mock_queue.next_failure), event);
}
