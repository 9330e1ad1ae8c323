#include "field.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static field load(const char *folder, const char *name, size_t flags) {
    char *path = join_path(folder, name);
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("cannot read %s: %s", path, strerror(errno));
    json_error_t error;
    json_t *root = json_loadf(file, flags, &error);
    fclose(file);
    if (!root && strstr(error.text, "near 'version'") && error.line == 1)
        fail("%s looks like a Git LFS pointer: run git lfs pull", path);
    if (!root)
        fail("%s is not valid JSON: line %d: %s", path, error.line, error.text);
    if (!json_is_object(root))
        fail("%s does not hold a JSON object", path);
    free(path);
    return (field){.value = root, .file = name, .key = ""};
}

field load_json(const char *folder, const char *name) {
    return load(folder, name, 0);
}

field load_json_with_reals(const char *folder, const char *name) {
    return load(folder, name, JSON_DECODE_INT_AS_REAL);
}

/* For a message, which is the program's last, so the text is never freed. */
static const char *spelled(field f) {
    const char *text = f.value ? json_dumps(f.value, JSON_ENCODE_ANY) : NULL;
    return text ? text : "null";
}

static void expect(field f, bool holds, const char *what) {
    if (!f.value)
        fail("%s: \"%s\" is missing", f.file, f.key);
    if (!holds)
        fail("%s: \"%s\" must be %s, not %.80s", f.file, f.key, what, spelled(f));
}

void unsupported(field f) {
    fail("%s: \"%s\": %.160s is not supported", f.file, f.key, spelled(f));
}

field member(field object, const char *key) {
    json_t *value = object.value ? json_object_get(as_object(object), key) : NULL;
    return (field){.value = json_is_null(value) ? NULL : value, .file = object.file, .key = key};
}

size_t length_of(field array) {
    expect(array, json_is_array(array.value), "a list");
    return json_array_size(array.value);
}

field element(field array, size_t index) {
    expect(array, index < length_of(array), "a longer list");
    array.value = json_array_get(array.value, index);
    return array;
}

bool has_type(field object, const char *type) {
    return equal(as_string(member(object, "type")), type);
}

json_t *as_object(field f) {
    expect(f, json_is_object(f.value), "an object");
    return f.value;
}

const char *as_string(field f) {
    expect(f, json_is_string(f.value), "a string");
    return json_string_value(f.value);
}

int64_t as_integer(field f, int64_t least, int64_t most) {
    expect(f, json_is_integer(f.value), "a whole number");
    int64_t number = json_integer_value(f.value);
    if (number < least || number > most)
        fail("%s: \"%s\" must be from %" PRId64 " to %" PRId64 ", not %" PRId64, f.file, f.key,
             least, most, number);
    return number;
}

double as_positive(field f) {
    expect(f, json_number_value(f.value) > 0, "a positive number");
    return json_number_value(f.value);
}

bool as_flag(field f, bool if_missing) {
    if (!f.value)
        return if_missing;
    expect(f, json_is_boolean(f.value), "true or false");
    return json_is_true(f.value);
}
