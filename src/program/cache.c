/* An entry is a header, the whole key, and the binary. Its file's name is only a hash of the key,
 * so the key is compared in full. Drivers crash on damaged binaries, hence the checksum. */
#include "program/cache.h"

#include "base/integers.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PATH = 4096, MAX_ENTRY_BYTES = 64 << 20, DEFAULT_LIMIT = 512 << 20 };

typedef struct {
    char magic[8];
    uint64_t key_bytes, binary_bytes, checksum;
} entry_header;

static entry_header header_for(const clgi_text *key, const unsigned char *binary, size_t size) {
    return (entry_header){.magic = "clgems1",
                          .key_bytes = key->length,
                          .binary_bytes = size,
                          .checksum = clgi_hash(CLGI_HASH_SEED, binary, size)};
}

/* Bytes, or with K, M or G, that many KiB, MiB or GiB. */
static clg_status read_limit(uint64_t *limit) {
    const char *text = clgi_setting(NULL, "CLGEMS_CACHE_LIMIT"), *units = "kmgKMG";
    char *end;
    *limit = DEFAULT_LIMIT;
    if (!text)
        return CLG_OK;
    long long number = strtoll(text, &end, 10);
    const char *unit = *end ? strchr(units, *end) : NULL;
    int shift = unit ? 10 * (1 + (int)(unit - units) % 3) : 0;
    CLGI_REQUIRE(number > 0 && number < INT64_MAX >> shift && !end[unit != NULL],
                 "CLGEMS_CACHE_LIMIT is \"%s\", expected a size such as 500M or 2G", text);
    *limit = (uint64_t)number << shift;
    return CLG_OK;
}

clg_status clgi_cache_init(clgi_cache *cache, const char *folder, uint64_t limit) {
    folder = clgi_setting(folder, "CLGEMS_CACHE_DIR");
    if (!folder)
        clgi_user_folder(cache->folder, sizeof cache->folder, CLGI_CACHE_FOLDER);
    else if (clgi_same_text(folder, "off") || snprintf(cache->folder, sizeof cache->folder, "%s",
                                                       folder) >= (int)sizeof cache->folder)
        cache->folder[0] = '\0';
    cache->limit = limit;
    return limit ? CLG_OK : read_limit(&cache->limit);
}

static void entry_path(const clgi_cache *cache, const clgi_text *key, char path[MAX_PATH]) {
    snprintf(path, MAX_PATH, "%s/%016" PRIx64 ".clgems", cache->folder,
             clgi_hash(CLGI_HASH_SEED, key->data, key->length));
}

bool clgi_cache_open_entry(const clgi_text *entry, const clgi_text *key,
                           const unsigned char **binary, size_t *size) {
    size_t before = sizeof(entry_header) + key->length;
    if (entry->length <= before)
        return false;
    *binary = (const unsigned char *)entry->data + before;
    *size = entry->length - before;
    entry_header expected = header_for(key, *binary, *size);
    return memcmp(entry->data, &expected, sizeof expected) == 0 &&
           memcmp(entry->data + sizeof expected, key->data, key->length) == 0;
}

bool clgi_cache_is_distrusted(const clgi_cache *cache) {
    return clgi_kind_of_file(cache->folder) != CLGI_NO_FILE && !clgi_is_private(cache->folder);
}

bool clgi_cache_load(const clgi_cache *cache, const clgi_text *key, clgi_text *entry,
                     const unsigned char **binary, size_t *size) {
    char path[MAX_PATH];
    entry_path(cache, key, path);
    /* A binary is code, so only this user may have had a hand in it. */
    bool found = clgi_is_private(cache->folder) && clgi_kind_of_file(path) == CLGI_PLAIN_FILE &&
                 clgi_is_private(path) && clgi_text_read_file(entry, path, MAX_ENTRY_BYTES) == 0 &&
                 clgi_cache_open_entry(entry, key, binary, size);
    if (found)
        clgi_touch_file(path); /* pruning goes by this time */
    return found;
}

void clgi_cache_store(const clgi_cache *cache, const clgi_text *key, const unsigned char *binary,
                      size_t size) {
    if (!cache->folder[0])
        return;
    clgi_make_folders(cache->folder, true);
    if (!clgi_is_private(cache->folder))
        return;
    char path[MAX_PATH], draft[MAX_PATH + 16];
    entry_path(cache, key, path);
    snprintf(draft, sizeof draft, "%s-draft-XXXXXX", path);
    entry_header header = header_for(key, binary, size);
    const clgi_bytes parts[] = {{&header, sizeof header}, {key->data, key->length}, {binary, size}};
    /* Other processes see the entry only once it is whole. */
    if (clgi_write_draft(draft, CLGI_COUNT(parts), parts) && !clgi_rename_file(draft, path))
        clgi_delete_file(draft);
    clgi_cache_prune(cache, cache->limit);
}
