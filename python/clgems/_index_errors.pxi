# Who is told of a bad index. Each thread reports to an error scope of its own, so its next wait
# raises its own errors and no others. A tensor remembers the unchecked calls that it came from, so
# that another thread which reads it is told too.


@cython.final
cdef class Reporter:
    """One thread's error scope in one context."""

    cdef clg_error_scope *scope
    cdef object thread
    cdef Round round  # None if all of its calls have been checked

    def __dealloc__(self):
        clg_close_error_scope(self.scope)


@cython.final
cdef class Round:
    """One thread's calls with indices, from one of its waits to the next."""

    cdef Reporter reporter  # None once the round is settled


cdef Reporter own_reporter(ContextBase context):
    cdef Reporter reporter = getattr(context.per_thread, "reporter", None)
    if reporter is None:
        reporter = Reporter()
        reporter.thread = threading.current_thread()
        with nogil:
            check(clg_open_error_scope(context.ctx, &reporter.scope))
        context.per_thread.reporter = reporter
    return reporter


cdef Round open_round(ContextBase context, Reporter reporter):
    if reporter.round is None:
        reporter.round = Round()
        reporter.round.reporter = reporter
        context.unchecked.add(reporter.round)
    return reporter.round


cdef void settle(ContextBase context, Reporter reporter):
    if reporter.round is not None:
        context.unchecked.discard(reporter.round)
        reporter.round.reporter = None
        reporter.round = None


cdef tuple still_unchecked(tuple some, tuple others):
    """The rounds of both that are not settled yet, each once."""
    cdef Round candidate
    cdef tuple rounds = ()
    for candidate in some + others:
        if candidate.reporter is not None and candidate not in rounds:
            rounds += (candidate,)
    return rounds


cdef object error_of_another(ContextBase context, Round theirs):
    """The IndexError in another thread's round, or None. It stays there for that thread."""
    cdef Reporter reporter = theirs.reporter
    cdef clg_error_scope *own = clg_enter_error_scope(reporter.scope)
    cdef clg_status status
    with nogil:
        status = clg_sync(context.ctx)
    clg_enter_error_scope(own)
    if status != CLG_ERROR_INDEX:
        check(status)
        return None
    # If its thread has settled the round meanwhile, the error may be from a later one.
    return None if theirs.reporter is None else exception_for(status)


cdef int raise_index_errors(ContextBase context, clg_status status, TensorBase read) except -1:
    """Follows a wait of this thread, in its scope, that gave `status`. `read` is the base of the
    tensor that it downloaded; None stands for a wait for everything."""
    cdef Reporter reporter = own_reporter(context)
    cdef Round theirs
    if status != CLG_ERROR_INDEX:
        check(status)
    settle(context, reporter)
    if status == CLG_ERROR_INDEX:
        error = exception_for(status)
        with nogil:
            clg_clear_error(context.ctx)
        raise error

    for theirs in tuple(context.unchecked):
        reporter = theirs.reporter
        if reporter is None:
            continue
        has_ended = not reporter.thread.is_alive()
        is_source = read is not None and theirs in read.sources
        if not (has_ended or is_source):
            continue
        error = error_of_another(context, theirs)
        is_told = is_source or read is None
        if is_source:
            read.sources = tuple([source for source in read.sources if source is not theirs])
        if has_ended and (error is None or is_told):
            settle(context, reporter)
        if error is not None and is_told:
            raise error
    return 0
