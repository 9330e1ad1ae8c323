#include "harness/random.h"
#include "support.h"

static const clg_tensor base = {
    .offset = 7, .dtype = CLG_FLOAT32, .rank = 3, .shape = {2, 3, 4}, .strides = {12, 4, 1}};

static void assert_layout(const clg_tensor *view, int rank, const int64_t *sizes,
                          const int64_t *strides, int64_t offset) {
    assert_int_equal(view->rank, rank);
    assert_memory_equal(view->shape, sizes, sizeof *sizes * (size_t)rank);
    assert_memory_equal(view->strides, strides, sizeof *strides * (size_t)rank);
    assert_int_equal(view->offset, offset);
}

static void views_have_the_layouts_that_pytorch_gives(void **state) {
    clg_tensor v;
    assert_ok(clg_transpose(&v, &base, 0, -1));
    assert_layout(&v, SHAPE(4, 3, 2), SIZES(1, 4, 12), 7);
    assert_ok(clg_permute(&v, &base, SHAPE(1, -1, 0)));
    assert_layout(&v, SHAPE(3, 4, 2), SIZES(4, 1, 12), 7);
    assert_ok(clg_narrow(&v, &base, 1, -2, 2));
    assert_layout(&v, SHAPE(2, 2, 4), SIZES(12, 4, 1), 11);
    assert_ok(clg_slice(&v, &base, 2, 1, INT64_MAX, 2));
    assert_layout(&v, SHAPE(2, 3, 2), SIZES(12, 4, 2), 8);
    assert_ok(clg_slice(&v, &base, 2, INT64_MIN, -9, INT64_MAX));
    assert_int_equal(clg_numel(&v), 0);
    assert_ok(clg_select(&v, &base, 1, -1));
    assert_layout(&v, SHAPE(2, 4), SIZES(12, 1), 15);
    assert_ok(clg_unsqueeze(&v, &v, 1));
    assert_ok(clg_expand(&v, &v, SHAPE(5, -1, 6, 4)));
    assert_layout(&v, SHAPE(5, 2, 6, 4), SIZES(0, 12, 0, 1), 15);
    assert_ok(clg_reshape(&v, &base, SHAPE(-1, 2, 2)));
    assert_layout(&v, SHAPE(6, 2, 2), SIZES(4, 2, 1), 7);
    assert_ok(clg_view_dtype(&v, &base, CLG_INT16));
    assert_layout(&v, SHAPE(2, 3, 8), SIZES(24, 8, 1), 14);
    assert_true(clg_is_contiguous(&v));
}

static int64_t address(const clg_tensor *view, int64_t position) {
    shape of = shape_of(view);
    point p = point_of(&of, position);
    int64_t at = view->offset;
    for (int d = 0; d < view->rank; d++)
        at += p.at[d] * view->strides[d];
    return at;
}

static void a_reshape_keeps_every_element_in_its_place(void **state) {
    uint64_t random = 1;
    int views = 0;
    for (int round = 0; round < 3000; round++) {
        clg_tensor from = {.dtype = CLG_INT8, .rank = 4}, to;
        for (int64_t d = 3, stride = 1; d >= 0; d--) {
            from.shape[d] = random_between(&random, 1, 4);
            from.strides[d] = one_in(&random, 4) ? random_between(&random, 0, 9) : stride;
            stride = from.strides[d] * from.shape[d];
        }
        const int64_t sizes[] = {random_between(&random, 1, 4), -1, random_between(&random, 1, 6)};
        if (clg_reshape(&to, &from, 3, sizes) != CLG_OK)
            continue;
        views++;
        for (int64_t i = 0; i < clg_numel(&from); i++)
            assert_int_equal(address(&to, i), address(&from, i));
    }
    assert_in_range(views, 300, 2700);
}

static void a_view_borrows_unless_it_replaces_its_base(void **state) {
    clg_tensor *owner = ONES(CLG_INT32, 2, 3), view;
    assert_ok(clg_transpose(&view, owner, 0, 1));
    assert_null(view.owner);
    assert_ok(clg_transpose(owner, owner, 0, 1));
    assert_non_null(owner->owner);
}

static void bad_views_are_refused_and_change_nothing(void **state) {
    clg_tensor v = base, scalar = {.dtype = CLG_INT8}, swapped, highest;
    assert_ok(clg_transpose(&swapped, &base, 0, 2));
    assert_ok(clg_reshape(&highest, &scalar, SHAPE(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)));
    assert_refused(clg_transpose(NULL, &base, 0, 1), "transpose: view is NULL");
    assert_refused(clg_transpose(&v, NULL, 0, 1), "base is NULL");
    assert_refused(clg_transpose(&v, &base, 0, 3), "dim 3 is out of range, expected -3 to 2");
    assert_refused(clg_permute(&v, &base, SHAPE(0, 1)), "2 dims given for a tensor of rank 3");
    assert_refused(clg_permute(&v, &base, SHAPE(0, 1, -2)), "dim 1 appears twice");
    assert_refused(clg_permute(&v, &base, 3, NULL), "dims is NULL");
    assert_refused(clg_narrow(&v, &base, 1, 2, 2), "start 2 and length 2 do not fit size 3");
    assert_refused(clg_narrow(&v, &base, 1, INT64_MAX, INT64_MAX), "do not fit size 3");
    assert_refused(clg_narrow(&v, &scalar, 0, 0, 1), "base is 0-d");
    assert_refused(clg_slice(&v, &base, 0, 0, 2, 0), "step is 0");
    assert_fails(clg_select(&v, &base, 0, -3), CLG_ERROR_INDEX,
                 "index -3 is out of range for size 2");
    assert_refused(clg_unsqueeze(&v, &highest, 0), "highest rank");
    assert_refused(clg_expand(&v, &base, SHAPE(2, 5, 4)), "does not broadcast to [2, 5, 4]");
    assert_refused(clg_expand(&v, &base, SHAPE(-1, 2, 3, 4)), "negative size");
    assert_refused(clg_expand(&v, &base, 13, SIZES(1)), "rank is 13");
    assert_refused(clg_reshape(&v, &base, SHAPE(5, -1)), "shape [5, -1] does not fit 24 elements");
    assert_refused(clg_reshape(&v, &base, SHAPE(-1, -1)), "does not fit");
    assert_refused(clg_reshape(&v, &swapped, SHAPE(24)), "copy the tensor first");
    assert_refused(clg_as_strided(&v, &base, SHAPE(2), SIZES(-1), 0), "negative stride");
    assert_refused(clg_view_dtype(&v, &base, CLG_INT64), "whole, aligned elements");
    assert_refused(clg_view_dtype(&v, &base, CLG_NONE), "0 is not a dtype");
    assert_memory_equal(&v, &base, sizeof v);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(views_have_the_layouts_that_pytorch_gives),
        TEST(a_reshape_keeps_every_element_in_its_place),
        TEST(a_view_borrows_unless_it_replaces_its_base),
        TEST(bad_views_are_refused_and_change_nothing),
    };
    return RUN_TESTS(tests);
}
