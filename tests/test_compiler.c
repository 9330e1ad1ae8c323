/* The portable forms that MSVC gets, against this compiler's built-in ones. */
#include "support.h"

#include "base/compiler.h"

enum { EDGES = 6 * 65 };

/* Each power of two and the root of the largest number, with their neighbours, in both signs. */
static int64_t edge(int which) {
    uint64_t middle = which / 6 < 64 ? (uint64_t)1 << which / 6 : UINT64_C(3037000499);
    uint64_t value = middle + (uint64_t)(which % 3) - 1;
    return (int64_t)(which % 6 < 3 ? value : 0 - value);
}

static void leading_zeros_are_counted_alike(void **state) {
    for (int i = 0; i < EDGES; i++)
        if (edge(i) != 0)
            assert_int_equal(clgi_portable_leading_zeros((uint64_t)edge(i)),
                             CLGI_LEADING_ZEROS((uint64_t)edge(i)));
}

static void sums_and_products_overflow_alike(void **state) {
    for (int i = 0; i < EDGES * EDGES; i++) {
        int64_t a = edge(i / EDGES), b = edge(i % EDGES), portable, built_in;
        assert_int_equal(clgi_portable_add_overflows(a, b, &portable),
                         CLGI_ADD_OVERFLOWS(a, b, &built_in));
        assert_int_equal(portable, built_in);
        assert_int_equal(clgi_portable_multiply_overflows(a, b, &portable),
                         CLGI_MULTIPLY_OVERFLOWS(a, b, &built_in));
        assert_int_equal(portable, built_in);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leading_zeros_are_counted_alike),
        cmocka_unit_test(sums_and_products_overflow_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
