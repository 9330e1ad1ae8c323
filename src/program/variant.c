#include "program/variant.h"

clgi_group_shape clgi_shrink_group(clgi_group_shape group, int64_t most) {
    while (group.height > 1 && clgi_group_size(group) > most)
        group.height /= 2;
    while (group.width > 1 && clgi_group_size(group) > most)
        group.width /= 2;
    return group;
}

bool clgi_needs_float64(const clgi_variant *variant) {
    for (int k = 0; k < variant->operands; k++)
        if (variant->dtypes[k] == CLG_FLOAT64)
            return true;
    return variant->arithmetic == CLG_FLOAT64;
}

/* Narrow elements travel as words: compilers give each lane of a vector a register of its own. */
static void define_pack(clgi_text *options, const char *name, const clgi_dtype_facts *facts,
                        int64_t lanes) {
    bool as_words = facts->width < 4 && facts->width * lanes >= 4;
    int64_t count = as_words ? facts->width * lanes / 4 : lanes;
    clgi_text_format(options, " -D%s_PACK_T=%s", name, as_words ? "uint" : facts->storage);
    if (count > 1)
        clgi_text_format(options, "%" PRId64, count);
}

static void define(clgi_text *options, const char *name, const char *ending, int64_t value) {
    clgi_text_format(options, " -D%s%s=%" PRId64, name, ending, value);
}

static void define_operand(clgi_text *options, const char *name, clg_dtype dtype, int64_t lanes) {
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    clgi_text_format(options, " -D%s_T=%s", name, facts->storage);
    define(options, name, "_DTYPE", dtype);
    define(options, name, "_BYTES", facts->width);
    define(options, name, "_IS_FLOAT", facts->category == CLGI_FLOATING);
    define_pack(options, name, facts, lanes);
}

void clgi_variant_options(const clgi_variant *v, clgi_text *options) {
    const clgi_kernel *kernel = v->kernel;
    /* Some drivers print their warnings, and the library must not. */
    clgi_text_format(options, "-cl-std=CL1.2 -w");
    /* Otherwise x * 0.5 is a product of doubles, wherever the device has those. */
    if (v->arithmetic == CLG_FLOAT32)
        clgi_text_format(options, " -cl-single-precision-constant");
    for (int k = 0; k < clgi_operand_count(kernel); k++)
        if (v->dtypes[k] != CLG_NONE)
            define_operand(options, kernel->operands[k].name, v->dtypes[k], v->pack);
    for (int i = 0; i < CLGI_MAX_TRAITS; i++)
        if (kernel->traits[i])
            define(options, kernel->traits[i], "", v->traits[i]);

    const struct {
        const char *name;
        int64_t value;
    } common[] = {
        {"GROUP", clgi_group_size(v->group)},
        {"GROUP_WIDTH", v->group.width},
        {"GROUP_HEIGHT", v->group.height},
        {"CONTIGUOUS", v->contiguous},
        {"WIDE", v->wide},
        {"RANK", v->rank},
        {"HAS_EDGES", kernel->edges},
        {"EDGE", v->edge},
        {"PACK", v->pack},
        {"ALIGNED", v->aligned},
        {"STREAM", v->stream},
        {"CONTRACTS", kernel->contracts},
        {"FLOAT64_ARITHMETIC", clgi_needs_float64(v)},
    };
    for (int i = 0; i < CLGI_COUNT(common); i++)
        define(options, common[i].name, "", common[i].value);
}
