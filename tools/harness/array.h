/* Dense arrays on the host, with plain and slow access to their elements as numbers. */
#ifndef CLGI_HARNESS_ARRAY_H
#define CLGI_HARNESS_ARRAY_H

#include <clgems/clgems.h>

typedef struct {
    int rank;
    int64_t size[CLG_MAX_RANK];
} shape;

/* One coordinate per dimension. */
typedef struct {
    int64_t at[CLG_MAX_RANK];
} point;

typedef struct {
    clg_dtype dtype;
    shape shape;
    unsigned char *data;
} array;

/* An element's value: `real` in a floating-point dtype, else `integer`. */
typedef struct {
    int64_t integer;
    double real;
} number;

/* Zeroed memory. The harness cannot go on without it, so a failure ends the program. */
void *allocate(size_t bytes);

shape vector_of(int64_t size);
shape matrix_of(int64_t rows, int64_t columns);
int64_t count_of(const shape *of);
shape shape_of(const clg_tensor *tensor);
/* The size of `dim`; 1 if the shape is 0-d. */
int64_t size_along(const shape *of, int dim);
point point_of(const shape *of, int64_t position);
/* Coordinates in dimensions of size 1 are ignored, which broadcasts. */
int64_t position_of(const shape *of, const point *p);
/* The position in `of` that broadcasts to point `p` of a shape of rank `rank`. */
int64_t broadcast_position(const shape *of, const point *p, int rank);

/* Loops over the positions `i` of a shape, with the point `p` at each. */
#define FOR_EACH_POINT(i, p, of)                                                                   \
    for (int64_t i = 0, count_ = count_of(&(of)); i < count_; i++)                                 \
        for (point p = point_of(&(of), i), *once_ = &p; once_; once_ = NULL)

/* `of` with one more dimension, or one less. */
shape with_dim(shape of, int dim, int64_t size);
shape without_dim(shape of, int dim);

size_t bytes_of(const array *a);
number whole_number(int64_t value);

/* An integer is given in both fields. */
number get(const array *a, int64_t position);
/* Rounds to the nearest even, or wraps. */
void set(array *a, int64_t position, number value);
/* `value` of dtype `from`, as PyTorch casts it to `to`. */
number cast_number(number value, clg_dtype from, clg_dtype to);
/* The dtype's own sum and product: wrapping for integers, OR and AND for bool. */
number add_numbers(number a, number b, clg_dtype dtype);
number multiply_numbers(number a, number b, clg_dtype dtype);
/* A sum that has wrapped into its dtype, over `count`. Integers round down. */
number divide_number(number sum, int64_t count, clg_dtype dtype);

/* Copies one element's bits. */
void move_element(array *to, int64_t to_position, const array *from, int64_t from_position);

#endif
