/* An entry is a header, the whole key, and the binary. Its file's name is only a hash of the key,
 * so the key is compared in full. Drivers crash on damaged binaries, hence the checksum. */
#include "program/cache.h"

#include "base/integers.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
        clgi_user_folder(cache->folder, sizeof cache->folder, "XDG_CACHE_HOME", ".cache");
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

/* A binary is code, so only this user may have had a hand in it. */
static bool is_private(const struct stat *about) {
    return about->st_uid == geteuid() && !(about->st_mode & (S_IWGRP | S_IWOTH));
}

static bool folder_is_private(const clgi_cache *cache) {
    struct stat about;
    return stat(cache->folder, &about) == 0 && is_private(&about);
}

bool clgi_cache_is_distrusted(const clgi_cache *cache) {
    struct stat about;
    return stat(cache->folder, &about) == 0 && !is_private(&about);
}

bool clgi_cache_load(const clgi_cache *cache, const clgi_text *key, clgi_text *entry,
                     const unsigned char **binary, size_t *size) {
    char path[MAX_PATH];
    struct stat about;
    entry_path(cache, key, path);
    bool found = folder_is_private(cache) && stat(path, &about) == 0 && S_ISREG(about.st_mode) &&
                 is_private(&about) && clgi_text_read_file(entry, path, MAX_ENTRY_BYTES) == 0 &&
                 clgi_cache_open_entry(entry, key, binary, size);
    if (found)
        utimensat(AT_FDCWD, path, NULL, 0); /* pruning goes by this time */
    return found;
}

static void make_folders(const clgi_cache *cache) {
    char path[sizeof cache->folder];
    memcpy(path, cache->folder, sizeof path);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    mkdir(path, S_IRWXU);
}

static bool write_all(int file, const void *data, size_t size) {
    return write(file, data, size) == (ssize_t)size;
}

void clgi_cache_store(const clgi_cache *cache, const clgi_text *key, const unsigned char *binary,
                      size_t size) {
    if (!cache->folder[0])
        return;
    make_folders(cache);
    char path[MAX_PATH], draft[MAX_PATH + 16];
    entry_path(cache, key, path);
    snprintf(draft, sizeof draft, "%s-draft-XXXXXX", path);
    int file = folder_is_private(cache) ? mkstemp(draft) : -1;
    if (file < 0)
        return;
    entry_header header = header_for(key, binary, size);
    bool whole = write_all(file, &header, sizeof header) &&
                 write_all(file, key->data, key->length) && write_all(file, binary, size);
    /* Other processes see the entry only once it is whole. */
    if (close(file) != 0 || !whole || rename(draft, path) != 0)
        unlink(draft);
    clgi_cache_prune(cache, cache->limit);
}
