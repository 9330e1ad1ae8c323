cdef dict describe_device(const clg_device_info *info):
    return dict(
        number=info.number,
        name=info.name.decode(errors="replace"),
        vendor=info.vendor.decode(errors="replace"),
        driver=info.driver.decode(errors="replace"),
        platform=info.platform.decode(errors="replace"),
        backend=os.fsdecode(<bytes>info.backend),
        is_gpu=info.type & (CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU) == CL_DEVICE_TYPE_GPU,
        is_cpu=info.type & CL_DEVICE_TYPE_CPU != 0,
        compute_units=info.compute_units,
        memory_bytes=info.memory_bytes,
        problem=info.problem.decode(errors="replace"),
    )


def describe_devices():
    cdef int count, number
    cdef clg_device_info info
    info.size = sizeof(info)
    with nogil:
        check(clg_device_count(&count))
    found = []
    for number in range(count):
        with nogil:
            check(clg_device_get(number, &info))
        found.append(describe_device(&info))
    return found


def operator_names():
    names = []
    while clg_operator_name(len(names)):
        names.append(clg_operator_name(len(names)).decode())
    return names


cdef clg_switch switch(on) except *:
    return CLG_DEFAULT if on is None else CLG_ON if on else CLG_OFF


cdef extern from "Python.h":
    int PyErr_CheckSignals()  # declared without `except`, so that its exception stays set


cdef c_bool handle_signals(void *unused) noexcept with gil:
    """Runs Python's signal handlers during a wait, which ends if one raises."""
    return PyErr_CheckSignals() != 0


cdef bint told_of_compiling = False


cdef void tell_of_compiling(void *unused) noexcept with gil:
    global told_of_compiling
    if told_of_compiling:
        return
    told_of_compiling = True
    if os.isatty(2):
        fputs("clgems: compiling kernels, which takes a moment each at first use\n", stderr)


cdef bint abandoned = False


cdef void end_by_sigint() noexcept nogil:
    signal(SIGINT, SIG_DFL)
    raise_(SIGINT)


def abandon_contexts(bint raises_signal):
    """For a process that is to end by SIGINT: contexts no longer close, since that would wait.
    With `raises_signal`, the signal is raised once the interpreter has shut down."""
    global abandoned
    abandoned = True
    if raises_signal:
        Py_AtExit(end_by_sigint)


cdef class ContextBase:
    cdef Ctx ctx
    cdef object per_thread  # holds each thread's Lifeline
    cdef set unchecked  # the Rounds of all threads, until they are settled or their error is told
    cdef object __weakref__

    def __cinit__(self):
        self.per_thread = threading.local()
        self.unchecked = set()

    def _open(self, bytes device, uintptr_t queue, bytes backend, bytes tuning_file, bytes tuning,
              bytes cache_dir, size_t pool_limit, deterministic, checked, bytes profile):
        if self.ctx:
            raise RuntimeError("the context is open already")
        cdef clg_options options
        memset(&options, 0, sizeof(options))
        options.size = sizeof(options)
        options.device = device
        options.queue = <cl_command_queue>queue
        options.backend = backend
        options.tuning_file = tuning_file
        options.tuning = tuning
        options.cache_dir = cache_dir
        options.pool_limit = pool_limit
        options.deterministic = switch(deterministic)
        options.checked = switch(checked)
        options.profile = profile
        options.interrupted = handle_signals
        options.compiling = tell_of_compiling
        with nogil:
            check(clg_open(&self.ctx, &options))

    def __dealloc__(self):
        if not abandoned:
            with nogil:
                clg_close(self.ctx)

    def synchronize(self):
        """Waits for all queued work, and raises IndexError if any thread's met a bad index."""
        cdef Call call = Call("synchronize")
        cdef clg_status status
        call.join(self)
        call.begin(takes_index=False)
        try:
            with nogil:
                status = clg_sync(self.ctx)
            raise_own_error(self, status)
            raise_errors_of_others(self, tuple(self.unchecked))
        finally:
            call.leave()

    def clear_error(self):
        """Forgets that a command failed on the device, which until then every wait raises."""
        with nogil:
            clg_clear_error(self.ctx)

    @property
    def deterministic(self):
        """Whether every run gives the same bits."""
        return clg_is_deterministic(self.ctx)

    @deterministic.setter
    def deterministic(self, bint on):
        clg_set_deterministic(self.ctx, on)

    @property
    def checked(self):
        """Whether a bad index raises in the call itself, before anything is written."""
        return clg_is_checked(self.ctx)

    @checked.setter
    def checked(self, bint on):
        clg_set_checked(self.ctx, on)

    def counters(self):
        """Compiles, cache hits, launches, waits, and the pool's bytes."""
        cdef clg_counters counted
        counted.size = sizeof(counted)
        check(clg_get_counters(self.ctx, &counted))
        return {name: value for name, value in (<dict>counted).items() if name != "size"}

    def trim(self):
        """Gives the pool's idle memory back to the driver."""
        with nogil:
            clg_trim(self.ctx)

    def _warm_up(self, bytes name, dtype of, dtype index_dtype):
        cdef const char *text = name
        with nogil:
            check(clg_warm_up(self.ctx, text, of.code, index_dtype.code))

    def _describe_device(self):
        cdef clg_device_info info
        info.size = sizeof(info)
        check(clg_context_device(self.ctx, &info))
        return describe_device(&info)

    def _queue_handle(self):
        return <uintptr_t>clg_context_queue(self.ctx)

    def _wait_for(self, uintptr_t handle):
        cdef cl_event event = <cl_event>handle
        with nogil:
            check(clg_wait_events(self.ctx, 1, &event))

    def _record_event(self):
        cdef cl_event event
        with nogil:
            check(clg_record_event(self.ctx, &event))
        return <uintptr_t>event
