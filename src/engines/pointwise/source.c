#include "engines/pointwise/source.h"

#include "engines/pointwise/plan.h"

#include <string.h>

/* A macro that lists `count` items, each of them a number between two texts. */
static void define_list(clgi_text *text, const char *macro, const char *before, const char *after,
                        int count, const char *separator) {
    clgi_text_format(text, "#define %s ", macro);
    for (int i = 0; i < count; i++)
        clgi_text_format(text, "%s%s%d%s", i ? separator : "", before, i, after);
    clgi_text_format(text, "\n");
}

static void write_macros(const clgi_variant *variant, const clgi_formula *formula,
                         clgi_text *text) {
    uint64_t dtypes = 0;
    for (int k = 0; k < variant->operands; k++)
        dtypes |= (uint64_t)variant->dtypes[k] << CLGI_DTYPE_BITS * k;
    const struct {
        const char *name;
        int value;
    } macros[] = {
        {"OUTPUTS", formula->outputs},       {"OPERANDS", variant->operands},
        {"SCALARS", formula->scalars},       {"POSITIONED", formula->positioned},
        {"GATED", formula->gated},           {"UPDATES", formula->updates},
        {"HAS_ARRAYS", formula->has_arrays}, {"WORKING", variant->arithmetic},
    };
    for (int i = 0; i < CLGI_COUNT(macros); i++)
        clgi_text_format(text, "\n#define %s %d", macros[i].name, macros[i].value);
    clgi_text_format(text, "\n#define DTYPES 0x%" PRIx64 "UL\n", dtypes);
    int members = (int)clgi_max(variant->traits[MEMBERS], 1);
    int buffers = members * (formula->outputs + formula->inputs);
    define_list(text, "BUFFER_PARAMETERS", "global uchar *buffer", "", buffers, ", ");
    define_list(text, "BUFFER_NAMES", "buffer", "", buffers, ", ");
    define_list(text, "EACH_MEMBER(X)", "X(", ")", members, " ");
}

/* The length of the name at `*names`, which moves on to the next. */
static int take_name(const char **names) {
    size_t length = strcspn(*names, " ");
    *names += length + strspn(*names + length, " ");
    return (int)length;
}

/* Each name is undefined first, since a driver may have a macro of any name. A body need not use
 * all. */
static void declare_values(const clgi_formula *formula, clgi_text *text) {
    const char *names = formula->names;
    for (int k = 0; *names; k++) {
        const char *name = names;
        int length = take_name(&names);
        clgi_text_format(text, "#undef %.*s\n    T %.*s = clgi_values->of[%d];\n    (void)%.*s;\n",
                         length, name, length, name, k, length, name);
    }
}

static void return_outputs(const clgi_formula *formula, clgi_text *text) {
    const char *names = formula->names;
    for (int k = 0; k < formula->outputs; k++) {
        const char *name = names;
        clgi_text_format(text, "    clgi_values->of[%d] = %.*s;\n", k, take_name(&names), name);
    }
}

/* It is INLINE by its declaration in pointwise/formula.cl. */
static void write_function(const clgi_variant *variant, const clgi_formula *formula,
                           clgi_text *text) {
    bool returns = strstr(formula->body, "return") != NULL;
    clgi_text_format(text, "#line 1 \"formula\"\nvoid clgi_formula(values_t *clgi_values) {\n");
    declare_values(formula, text);
    if (formula->positioned)
        clgi_text_format(text, "    const offset_t position = clgi_values->position;\n");
    if (formula->chooses)
        clgi_text_format(text, "    const int choice = %d;\n", variant->traits[CHOICE]);
    clgi_text_format(text, "%s    {\n#line 1 \"body\"\n%s\n\n    }\n%s",
                     returns ? "#define return goto clgi_end\n" : "", formula->body,
                     returns ? "clgi_end:\n" : "");
    return_outputs(formula, text);
    clgi_text_format(text, "}\n");
}

void clgi_write_formula(const clgi_variant *variant, clgi_text *head, clgi_text *tail) {
    write_macros(variant, variant->subject, head);
    write_function(variant, variant->subject, tail);
}
