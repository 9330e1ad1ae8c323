# The C API. The C compiler checks these declarations against the header.
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

cdef extern from "clgems/clgems.h" nogil:
    ctypedef void *cl_mem
    ctypedef void *cl_event
    ctypedef void *cl_command_queue
    ctypedef bint c_bool "bool"
    ctypedef struct clg_context
    ctypedef struct clg_error_scope
    enum: CLG_MAX_RANK, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU
    const int64_t CLG_FLATTEN, CLG_UNKNOWN_SIZE, CLG_NO_BOUND

    ctypedef enum clg_status:
        CLG_OK, CLG_ERROR_ARGUMENT, CLG_ERROR_INDEX, CLG_ERROR_MEMORY, CLG_ERROR_INTERRUPTED
    ctypedef enum clg_dtype:
        CLG_NONE, CLG_BOOL
    ctypedef enum clg_switch:
        CLG_DEFAULT, CLG_ON, CLG_OFF

    ctypedef struct clg_scalar:
        pass
    ctypedef struct clg_generator:
        uint64_t seed, offset
    ctypedef struct clg_tensor:
        cl_mem buffer
        int64_t offset
        clg_dtype dtype
        int32_t rank
        int64_t shape[12]
        int64_t strides[12]
        void *owner
    ctypedef struct clg_options:
        size_t size
        const char *device
        cl_command_queue queue
        const char *backend
        const char *tuning_file
        const char *tuning
        const char *cache_dir
        const char *profile
        uint64_t pool_limit
        clg_switch deterministic, checked
        c_bool (*interrupted)(void *) noexcept nogil
        void (*compiling)(void *) noexcept nogil
    ctypedef struct clg_device_info:
        size_t size
        uint64_t type, memory_bytes
        int32_t number
        uint32_t compute_units
        char name[256]
        char vendor[256]
        char driver[256]
        char platform[256]
        char backend[256]
        char problem[256]
    ctypedef struct clg_counters:
        size_t size
        uint64_t compiles, cache_hits, launches, waits
        uint64_t pool_allocations, pool_used_bytes, pool_idle_bytes, pool_peak_bytes

    const char *clg_version()
    const char *clg_last_error()
    const char *clg_dtype_name(clg_dtype)
    size_t clg_dtype_size(clg_dtype)
    bint clg_is_floating_point(clg_dtype)
    clg_dtype clg_result_type(int, const clg_tensor *)
    clg_scalar clg_int(int64_t)
    clg_scalar clg_float(double)
    clg_tensor clg_number(clg_scalar)

    clg_status clg_device_count(int *)
    clg_status clg_device_get(int, clg_device_info *)
    clg_status clg_open(clg_context **, const clg_options *)
    void clg_close(clg_context *)
    clg_status clg_sync(clg_context *)
    void clg_clear_error(clg_context *)
    clg_status clg_open_error_scope(clg_context *, clg_error_scope **)
    void clg_close_error_scope(clg_error_scope *)
    clg_error_scope *clg_enter_error_scope(clg_error_scope *)
    void clg_set_deterministic(clg_context *, bint)
    bint clg_is_deterministic(const clg_context *)
    void clg_set_checked(clg_context *, bint)
    bint clg_is_checked(const clg_context *)
    cl_command_queue clg_context_queue(const clg_context *)
    clg_status clg_context_device(const clg_context *, clg_device_info *)
    clg_status clg_wait_events(clg_context *, int, const cl_event *)
    clg_status clg_record_event(clg_context *, cl_event *)
    clg_status clg_get_counters(clg_context *, clg_counters *)
    clg_status clg_warm_up(clg_context *, const char *, clg_dtype, clg_dtype)
    const char *clg_operator_name(int)
    void clg_trim(clg_context *)

ctypedef clg_context *Ctx
ctypedef clg_tensor *Out
ctypedef const clg_tensor *In
ctypedef const int64_t *List

cdef extern from "clgems/clgems.h" nogil:
    int64_t clg_numel(In)
    bint clg_is_contiguous(In)
    clg_status clg_empty(Ctx, Out, clg_dtype, int, List)
    clg_status clg_wrap(Ctx, Out, cl_mem, clg_dtype, int, List, List, int64_t)
    clg_status clg_retain(Ctx, Out)
    void clg_release(Out)
    clg_status clg_upload(Ctx, In, const void *, size_t)
    clg_status clg_download(Ctx, void *, size_t, In)

    clg_status clg_transpose(Out, In, int64_t, int64_t)
    clg_status clg_permute(Out, In, int, List)
    clg_status clg_narrow(Out, In, int64_t, int64_t, int64_t)
    clg_status clg_slice(Out, In, int64_t, int64_t, int64_t, int64_t)
    clg_status clg_select(Out, In, int64_t, int64_t)
    clg_status clg_unsqueeze(Out, In, int64_t)
    clg_status clg_expand(Out, In, int, List)
    clg_status clg_reshape(Out, In, int, List)
    clg_status clg_as_strided(Out, In, int, List, List, int64_t)
    clg_status clg_view_dtype(Out, In, clg_dtype)

    ctypedef struct clg_formula:
        const char *inputs
        const char *outputs
        const char *body
    ctypedef struct clg_adamw_options:
        size_t size
        clg_scalar lr, beta1, beta2, eps, weight_decay
        c_bool maximize
    clg_status clg_check_formula(clg_formula, int *, int *)
    clg_status clg_fused(Ctx, clg_formula, int, Out, int, In)
    clg_status clg_fused_each(Ctx, clg_formula, int, int, Out, int, In)
    clg_status clg_adamw_step(Ctx, int, In, In, In, In, In, int64_t, const clg_adamw_options *)
