/* clgems between two kernels of an existing OpenCL program, on its queue and in its buffers. */
#include <clgems/clgems.h>

#include <stdio.h>
#include <stdlib.h>

static const char *source =
    "kernel void square(global float *x) { int i = get_global_id(0); x[i] = i * i; }\n"
    "kernel void halve(global float *x) { x[get_global_id(0)] /= 2; }\n";

static void require(bool succeeded, const char *what) {
    if (!succeeded) {
        fprintf(stderr, "own_queue: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void check(clg_status status) {
    require(status == CLG_OK, clg_last_error());
}

static void run_own_kernel(cl_command_queue queue, cl_program program, const char *name,
                           cl_mem buffer, size_t count) {
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    require(kernel && !clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer) &&
                !clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL),
            name);
    clReleaseKernel(kernel);
}

int main(void) {
    /* What the program has already. */
    clg_device_info device = {.size = sizeof device};
    check(clg_device_find(NULL, &device));
    cl_context opencl = clCreateContext(NULL, 1, &device.id, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(opencl, device.id, 0, NULL);
    cl_program program = clCreateProgramWithSource(opencl, 1, &source, NULL, NULL);
    require(queue && program && !clBuildProgram(program, 0, NULL, NULL, NULL, NULL), "no program");
    int32_t order[] = {6, 2, 2, 4};
    float result[4];
    cl_mem buffers[] = {
        clCreateBuffer(opencl, CL_MEM_READ_WRITE, sizeof(float[8]), NULL, NULL),
        clCreateBuffer(opencl, CL_MEM_COPY_HOST_PTR, sizeof order, order, NULL),
        clCreateBuffer(opencl, CL_MEM_READ_WRITE, sizeof result, NULL, NULL),
    };

    /* What it takes to add clgems. Nothing is copied, and nothing waits until the last read. */
    clg_context *ctx;
    clg_tensor squares, index, picked;
    check(clg_open(&ctx, &(clg_options){.size = sizeof(clg_options), .queue = queue}));
    check(clg_wrap(ctx, &squares, buffers[0], CLG_FLOAT32, 1, (int64_t[]){8}, NULL, 0));
    check(clg_wrap(ctx, &index, buffers[1], CLG_INT32, 1, (int64_t[]){4}, NULL, 0));
    check(clg_wrap(ctx, &picked, buffers[2], CLG_FLOAT32, 1, (int64_t[]){4}, NULL, 0));

    run_own_kernel(queue, program, "square", buffers[0], 8);
    check(clg_gather(ctx, &picked, &squares, 0, &index));
    run_own_kernel(queue, program, "halve", buffers[2], 4);
    require(
        !clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, sizeof result, result, 0, NULL, NULL),
        "no result");
    check(clg_sync(ctx)); /* reports a bad index, if there was one */

    printf("%g %g %g %g on %s\n", result[0], result[1], result[2], result[3], device.name);
    require(result[0] == 18 && result[1] == 2 && result[2] == 2 && result[3] == 8, "that is wrong");
    clg_close(ctx);
    for (int i = 0; i < 3; i++)
        clReleaseMemObject(buffers[i]);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(opencl);
    return EXIT_SUCCESS;
}
