#include "program/store.h"

#include <stdlib.h>

struct clgi_deferred {
    cl_program program;
    clgi_text key;
    clgi_deferred *next;
};

/* The caller's OpenCL context may hold several devices, and a program lists a binary for each. */
char *clgi_binary_of(cl_program program, cl_device_id device, size_t *size) {
    enum { MAX_DEVICES = 128 };
    cl_device_id ids[MAX_DEVICES] = {NULL};
    size_t sizes[MAX_DEVICES] = {0}, listed = 0;
    char *binaries[MAX_DEVICES] = {NULL}, *binary = NULL;
    if (clGetProgramInfo(program, CL_PROGRAM_DEVICES, sizeof ids, ids, &listed) ||
        clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, NULL))
        return NULL;
    size_t count = listed / sizeof(cl_device_id), ours = 0;
    bool room = true;
    for (size_t i = 0; i < count; i++) {
        ours = ids[i] == device ? i : ours;
        binaries[i] = calloc(sizes[i] + 1, 1);
        room &= binaries[i] != NULL;
    }
    if (room && sizes[ours] &&
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries, NULL) ==
            CL_SUCCESS)
        binary = binaries[ours];
    for (size_t i = 0; i < count; i++)
        if (binaries[i] != binary)
            free(binaries[i]);
    *size = sizes[ours];
    return binary;
}

static void store_now(const clgi_store *store, cl_program program, const clgi_text *key) {
    size_t size;
    char *binary = clgi_binary_of(program, store->device, &size);
    if (binary)
        clgi_cache_store(&store->cache, key, (unsigned char *)binary, size);
    free(binary);
}

void clgi_store_program(clgi_store *store, cl_program *program, clgi_text *key) {
    if (!store->cache.folder[0])
        return;
    clgi_deferred *entry = store->defers ? malloc(sizeof *entry) : NULL;
    if (!entry) {
        store_now(store, *program, key);
        return;
    }
    *entry = (clgi_deferred){.program = *program, .key = *key, .next = store->deferred};
    *program = NULL;
    *key = (clgi_text){0};
    while (!atomic_compare_exchange_weak(&store->deferred, &entry->next, entry))
        continue;
}

void clgi_store_deferred(clgi_store *store) {
    clgi_deferred *entry = atomic_exchange(&store->deferred, NULL);
    for (clgi_deferred *next; entry; entry = next) {
        next = entry->next;
        store_now(store, entry->program, &entry->key);
        clReleaseProgram(entry->program);
        clgi_text_free(&entry->key);
        free(entry);
    }
}
