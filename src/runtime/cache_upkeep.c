/* Counting, pruning and clearing the program cache. Only its own files are ever deleted. */
#include "runtime/cache.h"
#include "support/sized.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char name[32];
    uint64_t bytes;
    time_t used;
} cache_file;

typedef struct {
    DIR *folder;
    clg_text files; /* an array of cache_file */
    uint64_t count, bytes;
} listing;

/* An entry's name, or that of a draft which a killed process left. */
static bool is_ours(const char *name) {
    size_t length = strlen(name);
    return strspn(name, "0123456789abcdef") == 16 && strncmp(name + 16, ".clgems", 7) == 0 &&
           (length == 23 || (length == 30 && name[23] == '.'));
}

/* Close the listing even after a failure. A folder that does not exist is empty. */
static clg_status list_files(const clg_cache *cache, listing *list) {
    *list = (listing){.folder = opendir(cache->folder)};
    CLG_REQUIRE(list->folder || errno == ENOENT, "cannot read %s: %s", cache->folder,
                strerror(errno));
    for (struct dirent *entry; list->folder && (entry = readdir(list->folder));) {
        struct stat about;
        if (!is_ours(entry->d_name) ||
            fstatat(dirfd(list->folder), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(about.st_mode))
            continue;
        cache_file file = {.bytes = (uint64_t)about.st_size, .used = about.st_mtime};
        memcpy(file.name, entry->d_name, strlen(entry->d_name));
        clg_text_add(&list->files, &file, sizeof file);
        list->count++;
        list->bytes += file.bytes;
    }
    return clg_text_status(&list->files);
}

static void close_listing(listing *list) {
    if (list->folder)
        closedir(list->folder);
    clg_text_free(&list->files);
}

static int oldest_first(const void *a, const void *b) {
    time_t first = ((const cache_file *)a)->used, second = ((const cache_file *)b)->used;
    return (first > second) - (first < second);
}

static clg_status delete_down_to(listing *list, uint64_t limit) {
    cache_file *files = (cache_file *)list->files.data;
    if (list->count > 1)
        qsort(files, list->count, sizeof *files, oldest_first);
    for (size_t i = 0; i < list->count && (list->bytes > limit || limit == 0); i++) {
        CLG_REQUIRE(unlinkat(dirfd(list->folder), files[i].name, 0) == 0 || errno == ENOENT,
                    "cannot delete %s: %s", files[i].name, strerror(errno));
        list->bytes -= files[i].bytes;
    }
    return CLG_OK;
}

clg_status clg_cache_prune(const clg_cache *cache, uint64_t limit) {
    listing list;
    clg_status status = list_files(cache, &list);
    if (status == CLG_OK)
        status = delete_down_to(&list, limit);
    close_listing(&list);
    return status;
}

static clg_status describe(const char *cache_dir, clg_cache_info *info) {
    clg_cache cache;
    listing list;
    CLG_TRY(clg_cache_init(&cache, cache_dir, 0));
    clg_status status = list_files(&cache, &list);
    clg_cache_info all = {.entries = list.count, .bytes = list.bytes, .limit = cache.limit};
    close_listing(&list);
    CLG_TRY(status);
    snprintf(all.folder, sizeof all.folder, "%s", cache.folder);
    return clg_fill_sized("info", info, &all, sizeof all);
}

clg_status clg_get_cache(const char *cache_dir, clg_cache_info *info) {
    return clg_error_in("get_cache", describe(cache_dir, info));
}

clg_status clg_clear_cache(const char *cache_dir) {
    clg_cache cache;
    clg_status status = clg_cache_init(&cache, cache_dir, 0);
    return clg_error_in("clear_cache", status == CLG_OK ? clg_cache_prune(&cache, 0) : status);
}
