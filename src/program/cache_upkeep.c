/* Counting, pruning and clearing the program cache. Only its own files are ever deleted. */
#include "base/sized.h"
#include "platform/platform.h"
#include "program/cache.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char name[40];
    uint64_t bytes;
    int64_t used;
} cache_file;

typedef struct {
    clgi_text files; /* an array of cache_file */
    uint64_t count, bytes;
} listing;

/* An entry's name, or that of a draft which a killed process left. */
static bool is_ours(const char *name) {
    if (strspn(name, "0123456789abcdef") != 16)
        return false;
    return strcmp(name + 16, ".clgems") == 0 ||
           (strncmp(name + 16, ".clgems-draft-", 14) == 0 && strlen(name + 30) == 6);
}

static void add_if_ours(void *data, const clgi_listed_file *found) {
    listing *list = data;
    if (!is_ours(found->name))
        return;
    cache_file file = {.bytes = found->bytes, .used = found->changed};
    memcpy(file.name, found->name, strlen(found->name));
    clgi_text_add(&list->files, &file, sizeof file);
    list->count++;
    list->bytes += file.bytes;
}

/* Returns 0 or an errno value; free `list->files` either way. A missing folder is empty. */
static int list_files(const clgi_cache *cache, listing *list) {
    *list = (listing){0};
    if (!clgi_list_files(cache->folder, add_if_ours, list))
        return errno == ENOENT ? 0 : errno;
    return list->files.failed ? ENOMEM : 0;
}

static int oldest_first(const void *a, const void *b) {
    int64_t first = ((const cache_file *)a)->used, second = ((const cache_file *)b)->used;
    return (first > second) - (first < second);
}

static int delete_down_to(const clgi_cache *cache, listing *list, uint64_t limit) {
    cache_file *files = (cache_file *)list->files.data;
    if (list->count > 1)
        qsort(files, list->count, sizeof *files, oldest_first);
    for (size_t i = 0; i < list->count && (list->bytes > limit || limit == 0); i++) {
        char path[sizeof cache->folder + sizeof files->name];
        snprintf(path, sizeof path, "%s/%s", cache->folder, files[i].name);
        if (!clgi_delete_file(path) && errno != ENOENT)
            return errno;
        list->bytes -= files[i].bytes;
    }
    return 0;
}

int clgi_cache_prune(const clgi_cache *cache, uint64_t limit) {
    listing list;
    int error = list_files(cache, &list);
    if (!error)
        error = delete_down_to(cache, &list, limit);
    clgi_text_free(&list.files);
    return error;
}

static clg_status explain(const clgi_cache *cache, int error) {
    if (error == ENOMEM)
        return CLGI_NO_HOST_MEMORY();
    CLGI_REQUIRE(!error, "%s: %s", cache->folder, strerror(error));
    return CLG_OK;
}

static clg_status describe(const char *cache_dir, clg_cache_info *info) {
    clgi_cache cache;
    listing list;
    CLGI_TRY(clgi_cache_init(&cache, cache_dir, 0));
    int error = list_files(&cache, &list);
    clg_cache_info all = {.entries = list.count,
                          .bytes = list.bytes,
                          .limit = cache.limit,
                          .distrusted = clgi_cache_is_distrusted(&cache)};
    clgi_text_free(&list.files);
    CLGI_TRY(explain(&cache, error));
    snprintf(all.folder, sizeof all.folder, "%s", cache.folder);
    return clgi_fill_sized("info", info, &all, sizeof all);
}

clg_status clg_get_cache(const char *cache_dir, clg_cache_info *info) {
    return clgi_error_in("get_cache", describe(cache_dir, info));
}

static clg_status clear(const char *cache_dir) {
    clgi_cache cache;
    CLGI_TRY(clgi_cache_init(&cache, cache_dir, 0));
    return explain(&cache, clgi_cache_prune(&cache, 0));
}

clg_status clg_clear_cache(const char *cache_dir) {
    return clgi_error_in("clear_cache", clear(cache_dir));
}
