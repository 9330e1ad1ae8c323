/* A file holds the length of its header in 8 bytes, the header as JSON, and then the data. The
 * header gives each tensor's dtype, its shape, and where in the data it starts and ends. */
#include "safetensors.h"

#include "field.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct shard {
    char *path;
    span file;
    json_t *header;
} shard;

typedef struct entry {
    field description; /* its key is the tensor's name */
    span bytes;
    bool taken;
} entry;

struct checkpoint {
    shard *shards;
    entry *entries;
    size_t shard_count, entry_count;
};

enum { LENGTH_BYTES = 8 };

static span map_file(const char *path) {
    struct stat status;
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        fail("cannot read %s: %s", path, strerror(errno));
    if (status.st_size < LENGTH_BYTES)
        fail("%s is truncated: it has only %d bytes", path, (int)status.st_size);
    void *data = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (data == MAP_FAILED)
        fail("cannot read %s: %s", path, strerror(errno));
    close(descriptor);
    return (span){data, status.st_size};
}

/* Returns the data that follows the header. */
static span read_header(shard *s) {
    if (memcmp(s->file.data, "version ", LENGTH_BYTES) == 0)
        fail("%s is a Git LFS pointer, and not the weights: run git lfs pull", s->path);
    uint64_t length = 0;
    for (int i = 0; i < LENGTH_BYTES; i++)
        length |= (uint64_t)(unsigned char)s->file.data[i] << 8 * i;
    if (length > s->file.size - LENGTH_BYTES)
        fail("%s is truncated, or no safetensors file: its header of %" PRIu64
             " bytes does not fit its %zu bytes",
             s->path, length, s->file.size);
    json_error_t error;
    s->header = json_loadb(s->file.data + LENGTH_BYTES, length, JSON_REJECT_DUPLICATES, &error);
    if (!json_is_object(s->header))
        fail("%s has a damaged header: %s", s->path, s->header ? "it is a list" : error.text);
    return part(s->file, LENGTH_BYTES + length, s->file.size);
}

static entry *find(const checkpoint *files, const char *name) {
    for (size_t i = 0; i < files->entry_count; i++)
        if (equal(files->entries[i].description.key, name))
            return &files->entries[i];
    return NULL;
}

static void add_entry(checkpoint *files, field description, span data) {
    const char *path = description.file, *name = description.key;
    field offsets = member(description, "data_offsets");
    int64_t start = as_integer(element(offsets, 0), 0, INT64_MAX);
    int64_t end = as_integer(element(offsets, 1), start, INT64_MAX);
    if ((uint64_t)end > data.size)
        fail("%s is truncated or damaged: %s ends at byte %" PRId64 " of the data, which has %zu",
             path, name, end, data.size);
    if (find(files, name))
        fail("%s holds %s, which another shard holds too", path, name);
    files->entries = grow(files->entries, files->entry_count, sizeof(entry));
    files->entries[files->entry_count++] = (entry){description, part(data, start, end)};
}

static int by_place(const void *first, const void *second) {
    span a = ((const entry *)first)->bytes, b = ((const entry *)second)->bytes;
    if (a.data != b.data)
        return a.data < b.data ? -1 : 1;
    return (a.size > b.size) - (a.size < b.size);
}

/* The format has no checksum, but its tensors must cover the data exactly. */
static void require_exact_cover(entry *entries, size_t count, span data, const char *path) {
    qsort(entries, count, sizeof(entry), by_place);
    size_t covered = 0;
    for (size_t i = 0; i < count; covered += entries[i++].bytes.size)
        if (entries[i].bytes.data != data.data + covered)
            fail("%s is damaged: %s overlaps another tensor, or follows a gap", path,
                 entries[i].description.key);
    if (covered != data.size)
        fail("%s is damaged: its last %zu bytes belong to no tensor", path, data.size - covered);
}

static void add_shard(checkpoint *files, const char *folder, const char *name) {
    shard s = {.path = join_path(folder, name)};
    s.file = map_file(s.path);
    span data = read_header(&s);
    size_t first = files->entry_count;
    const char *key;
    json_t *value;
    json_object_foreach(s.header, key, value) {
        if (!equal(key, "__metadata__"))
            add_entry(files, (field){.value = value, .file = s.path, .key = key}, data);
    }
    if (files->entry_count == first)
        fail("%s holds no tensors", s.path);
    require_exact_cover(files->entries + first, files->entry_count - first, data, s.path);
    files->shards = grow(files->shards, files->shard_count, sizeof(shard));
    files->shards[files->shard_count++] = s;
}

static bool has_shard(const checkpoint *files, const char *name) {
    for (size_t i = 0; i < files->shard_count; i++)
        if (equal(strrchr(files->shards[i].path, '/') + 1, name))
            return true;
    return false;
}

static void add_shards(checkpoint *files, const char *folder, const char *index_name) {
    field index = load_json(folder, index_name), map = member(index, "weight_map");
    const char *tensor;
    json_t *value;
    json_object_foreach(as_object(map), tensor, value) {
        const char *name = as_string(member(map, tensor));
        if (strchr(name, '/'))
            fail("%s: the shard \"%s\" is not a file of the folder", index_name, name);
        if (!has_shard(files, name))
            add_shard(files, folder, name);
    }
    json_decref(index.value);
}

checkpoint *open_checkpoint(const char *folder) {
    checkpoint *files = allocate(1, sizeof *files);
    if (has_file(folder, "model.safetensors"))
        add_shard(files, folder, "model.safetensors");
    else if (has_file(folder, "model.safetensors.index.json"))
        add_shards(files, folder, "model.safetensors.index.json");
    else
        fail("%s has neither model.safetensors nor model.safetensors.index.json; weights in other "
             "formats are not supported",
             folder);
    return files;
}

void close_checkpoint(checkpoint *files) {
    for (size_t i = 0; i < files->shard_count; i++) {
        munmap((void *)files->shards[i].file.data, files->shards[i].file.size);
        json_decref(files->shards[i].header);
        free(files->shards[i].path);
    }
    free(files->shards);
    free(files->entries);
    free(files);
}

bool has_tensor(const checkpoint *files, const char *name) {
    return find(files, name);
}

static clg_dtype dtype_of(field description) {
    const char *name = as_string(member(description, "dtype"));
    if (equal(name, "F32"))
        return CLG_FLOAT32;
    if (equal(name, "F16"))
        return CLG_FLOAT16;
    if (equal(name, "BF16"))
        return CLG_BFLOAT16;
    fail("%s: %s has the dtype %s, which is not supported; F32, F16 and BF16 are", description.file,
         description.key, name);
}

stored_tensor take_tensor(checkpoint *files, const char *name, int rank, const int64_t *shape) {
    entry *e = find(files, name);
    if (!e)
        fail("the weights lack %s, which config.json calls for", name);
    stored_tensor tensor = {.bytes = e->bytes, .dtype = dtype_of(e->description)};
    const char *path = e->description.file;

    json_t *found = member(e->description, "shape").value, *wanted = json_array();
    double bytes = clg_dtype_size(tensor.dtype); /* as an integer, it might wrap around */
    for (int dim = 0; dim < rank; dim++) {
        json_array_append_new(wanted, json_integer(shape[dim]));
        bytes *= shape[dim];
    }
    if (!json_equal(found, wanted))
        fail("%s: %s has the shape %.80s, but config.json calls for %s", path, name,
             found ? json_dumps(found, JSON_ENCODE_ANY) : "null", json_dumps(wanted, 0));
    json_decref(wanted);
    if (bytes != tensor.bytes.size)
        fail("%s is damaged: %s has %zu bytes, but its shape and dtype make %.0f", path, name,
             tensor.bytes.size, bytes);
    e->taken = true;
    return tensor;
}

void require_all_taken(const checkpoint *files) {
    for (size_t i = 0; i < files->entry_count; i++) {
        field description = files->entries[i].description;
        /* Older checkpoints store the rotation's frequencies, which follow from the config. */
        if (!files->entries[i].taken && !strstr(description.key, "rotary_emb.inv_freq"))
            fail("%s holds %s, for which config.json has no use", description.file,
                 description.key);
    }
}
