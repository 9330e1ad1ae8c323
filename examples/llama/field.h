/* Reading JSON by type. A value that is missing, of another type or out of range ends the program
 * with the names of its file and its key. */
#ifndef LLAMA_FIELD_H
#define LLAMA_FIELD_H

#include "support.h"

#include <jansson.h>

typedef struct field {
    json_t *value; /* NULL if the key is missing or holds null */
    const char *file, *key;
} field;

/* The file's object, whose `value` is to be dropped with json_decref. `name` must outlive it. */
field load_json(const char *folder, const char *name);
/* Reads every number as a real one, so that whole numbers may have more than 64 bits. */
field load_json_with_reals(const char *folder, const char *name);

/* A missing object has only missing members. */
field member(field object, const char *key);
size_t length_of(field array);
field element(field array, size_t index);
/* Whether the object's "type" is this one. */
bool has_type(field object, const char *type);

json_t *as_object(field f);
const char *as_string(field f);
int64_t as_integer(field f, int64_t least, int64_t most);
double as_positive(field f);
bool as_flag(field f, bool if_missing);

/* Fails for a value that is valid, but asks for something that this program cannot do. */
_Noreturn void unsupported(field f);

#endif
