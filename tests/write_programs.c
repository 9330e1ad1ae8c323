/* Writes the programs that the self-test's cases ask for to a folder, for a compiler to check:
 * NAME.cl has the source, and NAME.options the options. Usage: write_programs FOLDER */
#include "mock.h"

#include "base/integers.h"
#include "harness/cases.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 4 };

static const char *folder;

static void write_text(uint64_t name, const char *suffix, const char *text) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%016" PRIx64 "%s", folder, name, suffix);
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void write_program(void) {
    uint64_t name = clgi_hash(CLGI_HASH_SEED, mock_source, strlen(mock_source));
    name = clgi_hash(name, mock_options, strlen(mock_options));
    write_text(name, ".cl", mock_source);
    write_text(name, ".options", mock_options);
}

int main(int word_count, char **words) {
    if (word_count != 2)
        return EXIT_FAILURE;
    folder = words[1];
    mock_on_build = write_program;
    mock_read_value = 1;
    mock_install(1, &(mock_device){0});
    int count;
    check_case *cases = list_cases(&count);
    for (int i = 0; i < count * ROUNDS; i++) {
        const check_case *c = &cases[i / ROUNDS];
        int round = i % ROUNDS;
        /* The mock computes nothing, so a case ends at its first trial, as a failure. */
        const check_plan plan = {
            .options = {.device = "0",
                        .backend = round % 2 ? "cpu" : "generic",
                        .checked = round == 0 ? CLG_ON : CLG_OFF,
                        .tuning_file = "off",
                        .cache_dir = "off"},
            .seed = (uint64_t)round,
            .first_dtype = round + case_stagger(c),
            .dtypes = 1,
            .trials = 1,
        };
        run_case(c, &plan, (char[1]){0}, 1);
    }
    free(cases);
    return EXIT_SUCCESS;
}
