"""clgems between two kernels of a PyOpenCL program, on its queue and in its buffers."""

import numpy as np
import pyopencl as cl
import pyopencl.array

import clgems

SOURCE = """
kernel void square(global float *x) { int i = get_global_id(0); x[i] = i * i; }
kernel void halve(global float *x) { x[get_global_id(0)] /= 2; }
"""


def main() -> None:
    wanted = clgems.current_device().name
    device = next(
        d for p in cl.get_platforms() for d in p.get_devices() if d.name.strip() == wanted
    )
    queue = cl.CommandQueue(cl.Context([device]))
    square, halve = (
        cl.Kernel(cl.Program(queue.context, SOURCE).build(), name) for name in ("square", "halve")
    )

    squares = pyopencl.array.empty(queue, 8, np.float32)
    order = pyopencl.array.to_device(queue, np.array([6, 2, 2, 4], np.int32))
    square(queue, squares.shape, None, squares.data)
    picked = clgems.gather(
        clgems.from_pyopencl(squares), 0, clgems.from_pyopencl(order)
    ).to_pyopencl()
    halve(queue, picked.shape, None, picked.data)

    print(f"{picked.get()} on {wanted}")
    if picked.get().tolist() != [18, 2, 2, 8]:
        raise SystemExit("that is wrong")


if __name__ == "__main__":
    main()
