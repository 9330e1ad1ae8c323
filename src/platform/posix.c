/* The platform on Linux, macOS and other POSIX systems. */
#include "platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Threads. */

void clgi_mutex_init(clgi_mutex *mutex) {
    pthread_mutex_init(mutex, NULL);
}

void clgi_mutex_destroy(clgi_mutex *mutex) {
    pthread_mutex_destroy(mutex);
}

void clgi_lock(clgi_mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void clgi_unlock(clgi_mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

void clgi_condition_init(clgi_condition *condition) {
    pthread_cond_init(condition, NULL);
}

void clgi_condition_destroy(clgi_condition *condition) {
    pthread_cond_destroy(condition);
}

void clgi_wait(clgi_condition *condition, clgi_mutex *held) {
    pthread_cond_wait(condition, held);
}

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * CLGI_SECOND + now.tv_nsec;
}

static struct timespec as_timespec(int64_t nanoseconds) {
    return (struct timespec){.tv_sec = nanoseconds / CLGI_SECOND,
                             .tv_nsec = nanoseconds % CLGI_SECOND};
}

void clgi_wait_at_most(clgi_condition *condition, clgi_mutex *held, int64_t nanoseconds) {
    struct timespec end = as_timespec(read_clock(CLOCK_REALTIME) + nanoseconds);
    pthread_cond_timedwait(condition, held, &end);
}

void clgi_wake_all(clgi_condition *condition) {
    pthread_cond_broadcast(condition);
}

/* Time. */

int64_t clgi_nanoseconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

void clgi_yield(void) {
    sched_yield();
}

void clgi_sleep(int64_t nanoseconds) {
    struct timespec length = as_timespec(nanoseconds);
    nanosleep(&length, NULL);
}

/* The process. */

unsigned long clgi_process_id(void) {
    return (unsigned long)getpid();
}

static atomic_bool forked;

bool clgi_forked(void) {
    return atomic_load_explicit(&forked, memory_order_relaxed);
}

static void note_fork(void) {
    forked = true;
}

static void start_noticing(void) {
    pthread_atfork(NULL, NULL, note_fork);
}

void clgi_notice_forks(void) {
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_noticing);
}

const char *clgi_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool clgi_start_command(int *count, char ***words) {
    (void)count, (void)words;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    return true;
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int which) {
    interrupted = which;
}

void clgi_catch_interrupts(void) {
    const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool clgi_interrupted(void) {
    return interrupted;
}

/* Paths. */

static bool examine_folder_of(const char *path, struct stat *about) {
    char copy[4096];
    snprintf(copy, sizeof copy, "%s", path);
    return stat(dirname(copy), about) == 0;
}

bool clgi_is_same_place(const char *a, const char *b) {
    struct stat first, second;
    return examine_folder_of(a, &first) && examine_folder_of(b, &second) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino &&
           strcmp(clgi_last_name(a), clgi_last_name(b)) == 0;
}

bool clgi_follow_links(const char *path, char real[CLGI_PATH_SIZE]) {
    struct stat about;
    if (lstat(path, &about) != 0 || !S_ISLNK(about.st_mode))
        return clgi_copy_path(path, real);
    char *found = realpath(path, NULL);
    bool copied = found && clgi_copy_path(found, real);
    free(found);
    return copied;
}

void clgi_user_folder(char *path, size_t size, clgi_folder_use use) {
    bool cache = use == CLGI_CACHE_FOLDER;
    const char *base = clgi_variable(cache ? "XDG_CACHE_HOME" : "XDG_CONFIG_HOME");
    const char *home = clgi_variable("HOME"), *in_home = cache ? ".cache" : ".config";
    int length = base   ? snprintf(path, size, "%s/clgems", base)
                 : home ? snprintf(path, size, "%s/%s/clgems", home, in_home)
                        : -1;
    if (length < 0 || (size_t)length >= size)
        path[0] = '\0';
}

/* Files. */

clgi_file_kind clgi_kind_of_file(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0)
        return CLGI_NO_FILE;
    if (S_ISDIR(about.st_mode))
        return CLGI_FOLDER;
    return S_ISREG(about.st_mode) ? CLGI_PLAIN_FILE : CLGI_SPECIAL_FILE;
}

bool clgi_is_private(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && about.st_uid == geteuid() &&
           !(about.st_mode & (S_IWGRP | S_IWOTH));
}

const char clgi_privacy_advice[] = "make it yours, and run chmod go-w on it";

void clgi_make_folder(const char *path, bool is_private) {
    mkdir(path, is_private ? S_IRWXU : S_IRWXU | S_IRWXG | S_IRWXO);
}

FILE *clgi_open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool clgi_write_draft(char *path, int count, const clgi_bytes *parts) {
    int file = mkstemp(path);
    if (file < 0)
        return false;
    bool whole = true;
    for (int i = 0; whole && i < count; i++)
        whole = write(file, parts[i].data, parts[i].size) == (ssize_t)parts[i].size;
    if (close(file) == 0 && whole)
        return true;
    unlink(path);
    errno = EIO;
    return false;
}

bool clgi_rename_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool clgi_delete_file(const char *path) {
    return unlink(path) == 0;
}

void clgi_touch_file(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

bool clgi_list_files(const char *folder, void (*visit)(void *data, const clgi_listed_file *file),
                     void *data) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (struct dirent *entry; (entry = readdir(listing));) {
        struct stat about;
        if (fstatat(dirfd(listing), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(about.st_mode))
            visit(data, &(clgi_listed_file){.name = entry->d_name,
                                            .bytes = (uint64_t)about.st_size,
                                            .changed = about.st_mtime});
    }
    closedir(listing);
    return true;
}
