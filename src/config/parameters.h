/* The parameters: every number and choice that differs between devices. They come in sets: the
 * common one, and one that each engine defines. backends/generic/backend.ini says what each means.
 */
#ifndef CLGI_CONFIG_PARAMETERS_H
#define CLGI_CONFIG_PARAMETERS_H

#include "config/ini.h"

#include <clgems/context.h>

enum { CLGI_MAX_PARAMETERS = 192, CLGI_MAX_SETS = 24 };

/* The first choice of a `strategy`, which leaves it to the engine. */
enum { CLGI_AUTO = 0 };

/* One parameter's name, and the values that it takes. */
typedef struct {
    const char *name;        /* "section.key" */
    size_t offset;           /* in its set's struct, all of whose fields are int64_t */
    const char *choices[12]; /* for a choice, whose value is its position here */
    int64_t lowest, highest;
    bool power_of_two;
} clgi_key;

#define CLGI_KEY(section, type, field) .name = section "." #field, .offset = offsetof(type, field)
#define CLGI_RANGE(low, high) .lowest = (low), .highest = (high)
#define CLGI_POWERS(low, high) CLGI_RANGE(low, high), .power_of_two = true
#define CLGI_LARGE ((int64_t)1 << 30)
#define CLGI_KEYS_COVER(keys, type)                                                                \
    _Static_assert(sizeof(keys) / sizeof *(keys) == sizeof(type) / sizeof(int64_t),                \
                   "a parameter lacks its key")

typedef struct clgi_parameters clgi_parameters;

typedef struct {
    const clgi_key *keys; /* one for each field of the struct */
    int count;
    /* Lowers what asks more than the common parameters allow, through clgi_fit. May be NULL. */
    void (*fit)(clgi_parameters *all, void *values);
} clgi_parameter_set;

/* The values of all sets, one after the other, and where each value came from. */
struct clgi_parameters {
    int count, set_count;
    const clgi_parameter_set *sets[CLGI_MAX_SETS];
    const clgi_key *keys[CLGI_MAX_PARAMETERS]; /* each at the place of its value */
    int starts[CLGI_MAX_SETS];                 /* of each set's values */
    int64_t values[CLGI_MAX_PARAMETERS];
    char origins[CLGI_MAX_PARAMETERS][sizeof((clg_parameter *)0)->origin];
};

/* `parameters` starts zeroed. Sets are numbered as they are added. */
void clgi_add_parameters(clgi_parameters *parameters, const clgi_parameter_set *set);

/* The struct of set `number`. */
static inline const void *clgi_set_values(const clgi_parameters *parameters, int number) {
    return &parameters->values[parameters->starts[number]];
}

/* Whether this is the header of a section of parameters, or a parameter's line with a number or
 * one of its choices. */
bool clgi_is_parameter(const clgi_parameters *parameters, const clgi_ini_entry *entry);

/* Takes a parameter's line or a section's header. */
clg_status clgi_set_parameter(clgi_parameters *parameters, const clgi_ini_entry *entry);

/* These change `*value`, one of the parameters, and say so in its origin. */
void clgi_fit(clgi_parameters *parameters, int64_t *value, int64_t low, int64_t high);
void clgi_set_from_device(clgi_parameters *parameters, int64_t *value, int64_t answer);

/* Calls each set's `fit`. */
void clgi_fit_sets(clgi_parameters *parameters);

void clgi_describe_parameter(const clgi_parameters *parameters, int number,
                             clg_parameter *parameter);

#endif
