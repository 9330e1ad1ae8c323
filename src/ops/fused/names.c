#include "ops/fused/names.h"

#include "base/error.h"
#include "tensor/dtype.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define BLANKS " \t\r\n"

/* The words that the compiler would not take for a variable, and the type of the values. */
static const char reserved[] =
    " T asm auto bool break case char const constant continue default defined do double else enum"
    " extern false float for generic global goto half if image1d_array_t image1d_buffer_t "
    "image1d_t image2d_array_t image2d_t image3d_t inline int kernel local long pipe private"
    " read_only read_write register restrict return short signed sizeof static struct switch true"
    " typedef typeof union unsigned vec_step void volatile while write_only ";

size_t clgi_identifier_length(const char *text) {
    return strspn(text, LETTERS) ? strspn(text, LETTERS "0123456789") : 0;
}

static clg_status check_text(const char *what, const char *text) {
    CLGI_REQUIRE(text, "%s is NULL", what);
    CLGI_REQUIRE(memchr(text, '\0', CLG_MAX_FUSED_BODY + 1), "%s has over %d bytes", what,
                 CLG_MAX_FUSED_BODY);
    return CLG_OK;
}

clg_status clgi_check_texts(const clg_formula *formula) {
    CLGI_TRY(check_text("inputs", formula->inputs));
    CLGI_TRY(check_text("outputs", formula->outputs));
    return check_text("body", formula->body);
}

/* Takes the word up to the next comma or colon, without the blanks round it. */
static clg_status take_word(const char **text, const char *what, char *word) {
    const char *start = *text + strspn(*text, BLANKS);
    size_t length = strcspn(start, ",:");
    *text = start + length;
    while (length > 0 && strchr(BLANKS, start[length - 1]))
        length--;
    CLGI_REQUIRE(length <= CLGI_LONGEST_NAME, "%s has a name of over %d bytes", what,
                 CLGI_LONGEST_NAME);
    CLGI_REQUIRE(length > 0 && clgi_identifier_length(start) == length,
                 "%s has \"%.*s\", which is no identifier", what, (int)length, start);
    snprintf(word, CLGI_LONGEST_NAME + 1, "%.*s", (int)length, start);
    return CLG_OK;
}

static clg_status check_name(const clgi_names *names, int number) {
    const char *name = names->name[number];
    char spaced[CLGI_LONGEST_NAME + 3];
    snprintf(spaced, sizeof spaced, " %s ", name);
    bool is_of_c = name[0] == '_' && (name[1] == '_' || (name[1] >= 'A' && name[1] <= 'Z'));
    CLGI_REQUIRE(!is_of_c && strncmp(name, "clgi_", 5) != 0,
                 "the name %s starts with __, clgi_, or _ and a capital, which are reserved", name);
    CLGI_REQUIRE(!strstr(reserved, spaced), "the name %s is a word of a formula's language", name);
    for (int i = 0; i < number; i++)
        CLGI_REQUIRE(strcmp(name, names->name[i]) != 0, "the name %s stands twice", name);
    return CLG_OK;
}

static clg_status take_dtype(const char **text, const char *name, clg_dtype *dtype) {
    char word[CLGI_LONGEST_NAME + 1];
    CLGI_TRY(take_word(text, "outputs", word));
    for (*dtype = CLG_BOOL; clgi_width(*dtype); ++*dtype)
        if (strcmp(word, clg_dtype_name(*dtype)) == 0)
            return CLG_OK;
    return CLGI_FAIL(CLG_ERROR_ARGUMENT, "the output %s has the unknown dtype %s", name, word);
}

/* Adds the names of a list, which may end in a comma. */
static clg_status read_list(const char *text, bool of_outputs, clgi_names *names) {
    const char *what = of_outputs ? "outputs" : "inputs";
    int *count = of_outputs ? &names->outputs : &names->inputs;
    for (; text[strspn(text, BLANKS)]; text += *text == ',') {
        int number = names->outputs + names->inputs;
        CLGI_REQUIRE(number < CLG_MAX_FUSED_OPERANDS, "there are over %d inputs and outputs",
                     CLG_MAX_FUSED_OPERANDS);
        CLGI_TRY(take_word(&text, what, names->name[number]));
        CLGI_TRY(check_name(names, number));
        if (*text == ':' && of_outputs) {
            text++;
            CLGI_TRY(take_dtype(&text, names->name[number], &names->dtype[number]));
        }
        CLGI_REQUIRE(*text != ':', "%s has a colon after %s; only an output takes one dtype", what,
                     names->name[number]);
        ++*count;
    }
    CLGI_REQUIRE(*count > 0, "%s names nothing", what);
    return CLG_OK;
}

clg_status clgi_read_names(const clg_formula *formula, clgi_names *names) {
    *names = (clgi_names){.outputs = 0};
    CLGI_TRY(read_list(formula->outputs, true, names));
    return read_list(formula->inputs, false, names);
}
