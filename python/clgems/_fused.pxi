@cython.final
cdef class Operands:
    """A list of tensors and numbers, for C."""

    cdef object held
    cdef clg_tensor *values

    def __cinit__(self, Call call, tuple names, given):
        """The operands take turns at the names."""
        self.held = given
        self.values = <clg_tensor *>zeroed(len(given), sizeof(clg_tensor))
        cdef Py_ssize_t i = 0
        for item in given:
            name = names[i % len(names)]
            self.values[i] = call.tensor(name, item)[0] if isinstance(item, TensorBase) else (
                number_operand(call.name, name, item))
            i += 1

    def __dealloc__(self):
        PyMem_Free(self.values)


cdef bytes as_text(str name, value):
    if not isinstance(value, str):
        raise wrong_type("fused", name, value, "a string")
    if "\0" in value:
        raise ValueError(f"fused: {name} has a NUL character")
    return value.encode()


# The evaluator of each foreign class of tensor. It takes a formula's texts, the number of members,
# and their inputs and outputs in turn, with None for an output to allocate. It gives the outputs.
foreign_evaluators = {}


cdef object evaluator_of(operands):
    for kind, evaluate in foreign_evaluators.items():
        for operand in operands:
            if isinstance(operand, kind):
                return evaluate


@cython.final
cdef class Formula:
    """A pointwise formula of your own, which clgems.fused makes. Call it with its inputs."""

    cdef clg_formula formula
    cdef tuple texts, names
    cdef int output_count, input_count

    def __cinit__(self, inputs, outputs, body):
        self.texts = as_text("inputs", inputs), as_text("outputs", outputs), as_text("body", body)
        self.formula.inputs = self.texts[0]
        self.formula.outputs = self.texts[1]
        self.formula.body = self.texts[2]
        check(clg_check_formula(self.formula, &self.output_count, &self.input_count))
        self.names = tuple([name.strip() for name in inputs.split(",")][:self.input_count])

    def __reduce__(self):
        return Formula, tuple([text.decode() for text in self.texts])

    def __repr__(self):
        return f"clgems.fused{self.__reduce__()[1]!r}"

    cdef tuple in_order(self, tuple given, dict named):
        if named:
            given += tuple([named.pop(name) for name in self.names[len(given):] if name in named])
        if named:
            raise TypeError(f"fused: {next(iter(named))} is no input, or is given twice")
        if len(given) != self.input_count:
            raise TypeError(f"fused: the formula takes {self.input_count} inputs "
                            f"({', '.join(self.names)}), but got {len(given)}")
        return given

    def __call__(self, /, *inputs, out=None, **named):
        """The output, or a tuple of several. `out` may give them, in the same form."""
        inputs = self.in_order(inputs, named)
        if foreign_evaluators and evaluator_of(inputs):
            results = self.run_foreign(1, inputs, (out,) if self.output_count == 1 else out)
            return results[0] if self.output_count == 1 else results
        cdef Call call = Call("fused")
        cdef Operands operands = Operands(call, self.names, inputs)
        cdef Outputs outputs = Outputs(call, out, self.output_count)
        call.begin(takes_index=False)
        with nogil:
            status = clg_fused(call.ctx, self.formula, self.output_count, outputs.values,
                               self.input_count, operands.values)
        results = outputs.end(status)
        return results[0] if self.output_count == 1 else results

    def each(self, /, *inputs, out=None, **named):
        """The formula on each member of some lists, in few launches.

        An input is a list, or one tensor or number for all members. Each output is a list, and
        so is each of `out`.
        """
        columns = self.in_order(inputs, named)
        given = () if out is None else (out,) if self.output_count == 1 else tuple(out)
        if out is not None and len(given) != self.output_count:
            raise ValueError(f"fused: out has {len(given)} lists, expected {self.output_count}")
        lengths = {len(column) for column in columns + given if isinstance(column, (list, tuple))}
        if len(lengths) != 1:
            raise ValueError(f"fused: each takes lists of one length, but got {sorted(lengths)}")
        cdef int count = lengths.pop()
        for column in given:
            if not isinstance(column, (list, tuple, type(None))):
                raise wrong_type("fused", "out of each", column, "a list for each output")
        flat = self.run_each(count, by_member(columns, count),
                             by_member(given, count) if given else None) if count else ()
        results = tuple([list(flat[k::self.output_count]) for k in range(self.output_count)])
        return results[0] if self.output_count == 1 else results

    cdef tuple run_foreign(self, int count, inputs, out):
        out = (None,) * (count * self.output_count) if out is None else out
        if not isinstance(out, (list, tuple)) or len(out) != count * self.output_count:
            raise ValueError(f"fused: out must be a tuple of {self.output_count} outputs")
        return tuple(evaluator_of(inputs)(self.__reduce__()[1], count, inputs, out))

    cdef tuple run_each(self, int count, list inputs, list out):
        if evaluator_of(inputs):
            return self.run_foreign(count, inputs, out)
        cdef Call call = Call("fused")
        cdef Operands operands = Operands(call, self.names, inputs)
        cdef Outputs outputs = Outputs(call, out, count * self.output_count)
        call.begin(takes_index=False)
        with nogil:
            status = clg_fused_each(call.ctx, self.formula, count, self.output_count,
                                    outputs.values, self.input_count, operands.values)
        return outputs.end(status)


cdef list by_member(tuple columns, int count):
    return [column[member] if isinstance(column, (list, tuple)) else column
            for member in range(count) for column in columns]


def fused(inputs, outputs, body):
    """A pointwise formula that runs as one launch, on tensors of any layout and on numbers.

    `inputs` and `outputs` are names with commas between. `body` is OpenCL C on scalars of the type
    T, and may call the pointwise operators by name. It is trusted code, like any kernel.
    """
    return Formula(inputs, outputs, body)


def adamw_step(params, grads, exp_avgs, exp_avg_sqs, step, *, lr=1e-3, betas=(0.9, 0.999),
               eps=1e-8, weight_decay=1e-2, max_exp_avg_sqs=None, maximize=False):
    """Step number `step`, from 1, of AdamW: updates the parameters and their averages in place.

    Each of the first four is a tensor, or a list of them. `max_exp_avg_sqs` asks for AMSGrad.
    """
    cdef Call call = Call("adamw_step")
    given = {"params": params, "grads": grads, "exp_avgs": exp_avgs, "exp_avg_sqs": exp_avg_sqs}
    if max_exp_avg_sqs is not None:
        given["max_exp_avg_sqs"] = max_exp_avg_sqs
    given = {name: (items,) if isinstance(items, TensorBase) else
             tensors_in(call, name, items, may_be_one=False) for name, items in given.items()}
    cdef int count = len(given["params"])
    for name, items in given.items():
        if len(items) != count:
            raise ValueError(f"adamw_step: {name} has {len(items)} tensors, but params has {count}")
    if len(as_tuple(betas)) != 2:
        raise ValueError(f"adamw_step: betas is {betas!r}, expected two numbers")
    if count == 0:
        return
    cdef clg_adamw_options options = clg_adamw_options(
        size=sizeof(clg_adamw_options), lr=call.scalar("lr", lr),
        beta1=call.scalar("beta1", betas[0]), beta2=call.scalar("beta2", betas[1]),
        eps=call.scalar("eps", eps), weight_decay=call.scalar("weight_decay", weight_decay),
        maximize=maximize)
    cdef int64_t number = call.whole("step", step)
    cdef In lists[5]
    held = [Tensors(call, name, items) for name, items in given.items()]
    for i in range(5):
        lists[i] = (<Tensors>held[i]).values if i < len(held) else NULL
    for name, items in given.items():
        for written in items if name != "grads" else ():
            call.pass_sources_to(written)
    call.begin(takes_index=False)
    with nogil:
        status = clg_adamw_step(call.ctx, count, lists[0], lists[1], lists[2], lists[3], lists[4],
                                number, &options)
    call.end(status)
