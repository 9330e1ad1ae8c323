/* A kernel's descriptor: all that the host must know to compile it and to call it.
 *
 * Its parameters come in this order: a buffer per operand, its further buffers, those that the
 * launch lists, the fault record if it reports, then the launch's grid, arguments and local memory,
 * each if there is one. */
#ifndef CLGI_PROGRAM_KERNEL_H
#define CLGI_PROGRAM_KERNEL_H

#include "base/text.h"
#include "tensor/space.h"

enum { CLGI_MAX_BUFFERS = 4, CLGI_MAX_LISTED = 128, CLGI_MAX_TRAITS = 16 };

typedef struct {
    /* If it is "IN", the kernel has IN as the operand's number in its grid, and if the operand has
     * a dtype, IN_DTYPE, IN_T, IN_BYTES, IN_IS_FLOAT and IN_PACK_T. */
    const char *name;
    bool unbuffered; /* it only counts positions, or only names a dtype */
} clgi_role;

/* An entry of `traits`. The engine has an enumerator of that name, and the kernel a macro. */
#define CLGI_TRAIT(name) [name] = #name

typedef struct clgi_variant clgi_variant;

/* Writes the parts of a kernel's source that follow from a variant: `head` comes first, and `tail`
 * last. The tail sees none of the library's macros, so a user's text in it may use any name. */
typedef void clgi_writer(const clgi_variant *variant, clgi_text *head, clgi_text *tail);

typedef struct {
    const char *name;    /* of the function. "take_rows" is found in cl/take/rows.cl, */
    const char *text;    /* unless this is its source */
    const char *backend; /* or this backend's folder has it, in place of cl */
    const char *label;   /* of its launches in the log */

    clgi_writer *write; /* may be NULL */

    /* The first so many of the launch's space. A kernel with a writer names none, and has all. */
    clgi_role operands[CLGI_MAX_OPERANDS];
    const char *buffers[CLGI_MAX_BUFFERS];
    /* The classes of problems that it is compiled for, beside those that all kernels have. A
     * launch's other traits are ignored, so they never make it compile twice. */
    const char *traits[CLGI_MAX_TRAITS];

    int exact_ranks;  /* up to this rank, each has a program of its own; 0 stands for 3 */
    bool reports;     /* bad indices */
    bool edges;       /* its axes have a shift and a length */
    bool contracts;   /* a * b + c may be rounded once */
    bool exact_group; /* it cannot do with a smaller work-group than the launch asks for */
    bool retargets;   /* it is built twice: see retarget.h */
} clgi_kernel;

static inline int clgi_operand_count(const clgi_kernel *kernel) {
    int count = 0;
    while (count < CLGI_MAX_OPERANDS && kernel->operands[count].name)
        count++;
    return count;
}

#endif
