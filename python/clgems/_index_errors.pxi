# Who is told of a bad index. Each thread reports to an error scope of its own, which only it
# clears, so it always learns of its own errors. A tensor remembers the unchecked calls that it came
# from, so another thread that reads it is told too, and so is one that waits for the whole context.


@cython.final
cdef class Lifeline:
    """Held by one thread's locals alone, so it is gone once that thread has ended."""

    cdef Reporter reporter
    cdef object __weakref__


@cython.final
cdef class Reporter:
    """One thread's error scope in one context."""

    cdef clg_error_scope *scope
    cdef object lifeline  # a weak reference
    cdef Round round  # None if all of its calls have been checked

    def __dealloc__(self):
        clg_close_error_scope(self.scope)


@cython.final
cdef class Round:
    """One thread's calls with indices, from one of its waits to the next."""

    cdef Reporter reporter  # None once the round is settled
    cdef tuple told  # the Reporters of other threads that have been given its error


cdef Reporter own_reporter(ContextBase context):
    cdef Lifeline lifeline = getattr(context.per_thread, "lifeline", None)
    if lifeline is None:
        lifeline = Lifeline()
        lifeline.reporter = Reporter()
        lifeline.reporter.lifeline = weakref.ref(lifeline)
        with nogil:
            check(clg_open_error_scope(context.ctx, &lifeline.reporter.scope))
        context.per_thread.lifeline = lifeline
    return lifeline.reporter


cdef Round open_round(ContextBase context, Reporter reporter):
    if reporter.round is None:
        reporter.round = Round()
        reporter.round.reporter = reporter
        reporter.round.told = ()
        context.unchecked.add(reporter.round)
    return reporter.round


cdef void settle(ContextBase context, Round ended):
    if ended is not None and ended.reporter is not None:
        context.unchecked.discard(ended)
        ended.reporter.round = None
        ended.reporter = None


cdef tuple merged_rounds(tuple some, tuple others):
    """The rounds of both, each once. Settled ones are dropped whenever the tuple would grow."""
    cdef Round candidate
    if not some or some == others:
        return others
    return tuple({candidate for candidate in some + others if candidate.reporter is not None})


cdef bint is_abandoned(Round theirs):
    """Whether its thread has ended without checking it."""
    return theirs.reporter is not None and theirs.reporter.lifeline() is None


cdef int raise_own_error(ContextBase context, clg_status status) except -1:
    """Follows a wait of this thread, in its scope, that gave `status`."""
    if status != CLG_ERROR_INDEX:
        check(status)
    settle(context, own_reporter(context).round)
    if status == CLG_OK:
        return 0
    error = exception_for(status)
    with nogil:
        clg_clear_error(context.ctx)
    raise error


cdef object error_of_another(ContextBase context, Round theirs):
    """The IndexError in another thread's round, or None. It stays there for that thread."""
    cdef Reporter reporter = theirs.reporter
    if reporter is None:
        return None
    cdef bint is_complete = is_abandoned(theirs)
    cdef clg_error_scope *own = clg_enter_error_scope(reporter.scope)
    cdef clg_status status
    with nogil:
        status = clg_sync(context.ctx)
    clg_enter_error_scope(own)
    if status == CLG_ERROR_INDEX:
        # If its thread has settled the round meanwhile, the error may be from a later one.
        return None if theirs.reporter is None else exception_for(status)
    check(status)
    if is_complete:
        settle(context, theirs)
    return None


cdef int raise_errors_of_others(ContextBase context, rounds) except -1:
    """Raises the first error in these rounds that this thread has not been given yet."""
    cdef Reporter own = own_reporter(context)
    cdef Round theirs
    for theirs in rounds:
        error = None if own in theirs.told else error_of_another(context, theirs)
        if error is not None:
            theirs.told += (own,)
            context.unchecked.discard(theirs)  # it has been heard, so synchronize need not tell it
            raise error
    return 0


cdef int settle_abandoned(ContextBase context) except -1:
    """Lets go of the clean rounds of threads that have ended, or they would pile up."""
    cdef Round theirs
    for theirs in tuple(context.unchecked):
        if is_abandoned(theirs):
            error_of_another(context, theirs)
    return 0
