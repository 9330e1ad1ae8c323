/* Counting, pruning and clearing the program cache. Only its own files are ever deleted. */
#include "base/sized.h"
#include "program/cache.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char name[40];
    uint64_t bytes;
    time_t used;
} cache_file;

typedef struct {
    DIR *folder;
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

/* Returns 0 or an errno value; close the listing either way. A missing folder is empty. */
static int list_files(const clgi_cache *cache, listing *list) {
    *list = (listing){.folder = opendir(cache->folder)};
    if (!list->folder)
        return errno == ENOENT ? 0 : errno;
    for (struct dirent *entry; (entry = readdir(list->folder));) {
        struct stat about;
        if (!is_ours(entry->d_name) ||
            fstatat(dirfd(list->folder), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(about.st_mode))
            continue;
        cache_file file = {.bytes = (uint64_t)about.st_size, .used = about.st_mtime};
        memcpy(file.name, entry->d_name, strlen(entry->d_name));
        clgi_text_add(&list->files, &file, sizeof file);
        list->count++;
        list->bytes += file.bytes;
    }
    return list->files.failed ? ENOMEM : 0;
}

static void close_listing(listing *list) {
    if (list->folder)
        closedir(list->folder);
    clgi_text_free(&list->files);
}

static int oldest_first(const void *a, const void *b) {
    time_t first = ((const cache_file *)a)->used, second = ((const cache_file *)b)->used;
    return (first > second) - (first < second);
}

static int delete_down_to(listing *list, uint64_t limit) {
    cache_file *files = (cache_file *)list->files.data;
    if (list->count > 1)
        qsort(files, list->count, sizeof *files, oldest_first);
    for (size_t i = 0; i < list->count && (list->bytes > limit || limit == 0); i++) {
        if (unlinkat(dirfd(list->folder), files[i].name, 0) != 0 && errno != ENOENT)
            return errno;
        list->bytes -= files[i].bytes;
    }
    return 0;
}

int clgi_cache_prune(const clgi_cache *cache, uint64_t limit) {
    listing list;
    int error = list_files(cache, &list);
    if (!error)
        error = delete_down_to(&list, limit);
    close_listing(&list);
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
    close_listing(&list);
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
