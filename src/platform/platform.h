/* All that the library and the command need beyond ISO C11. posix.c and windows.c each implement
 * it, but for what paths.c does for both. Text and paths are UTF-8 on Windows. */
#ifndef CLGI_PLATFORM_PLATFORM_H
#define CLGI_PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
/* Laid out as SRWLOCK and CONDITION_VARIABLE, which spares other files windows.h and its macros. */
typedef struct {
    void *state;
} clgi_mutex, clgi_condition;
/* clang-format off */
#define CLGI_MUTEX_INITIALIZER {NULL}
#define CLGI_CONDITION_INITIALIZER {NULL}
/* clang-format on */
#define CLGI_SEPARATOR "\\"
#else
#include <pthread.h>
typedef pthread_mutex_t clgi_mutex;
typedef pthread_cond_t clgi_condition;
#define CLGI_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define CLGI_CONDITION_INITIALIZER PTHREAD_COND_INITIALIZER
#define CLGI_SEPARATOR "/"
#endif

/* Threads. */

void clgi_mutex_init(clgi_mutex *mutex);
void clgi_mutex_destroy(clgi_mutex *mutex);
void clgi_lock(clgi_mutex *mutex);
void clgi_unlock(clgi_mutex *mutex);

void clgi_condition_init(clgi_condition *condition);
void clgi_condition_destroy(clgi_condition *condition);
/* Either wait may end early, for no reason. */
void clgi_wait(clgi_condition *condition, clgi_mutex *held);
void clgi_wait_at_most(clgi_condition *condition, clgi_mutex *held, int64_t nanoseconds);
void clgi_wake_all(clgi_condition *condition);

/* Time. */

enum { CLGI_SECOND = 1000000000 };

/* By a clock that nobody can set. */
int64_t clgi_nanoseconds(void);
void clgi_yield(void);
void clgi_sleep(int64_t nanoseconds);

/* The process. */

unsigned long clgi_process_id(void);

/* Whether this process is a fork of one that had called clgi_notice_forks. */
bool clgi_forked(void);
void clgi_notice_forks(void);

/* An environment variable, or NULL if it is unset or empty. Valid until the environment changes. */
const char *clgi_variable(const char *name);

/* For the start of `main`: has each line of output shown at once, and makes the arguments UTF-8.
 * Returns false if memory ran out. */
bool clgi_start_command(int *count, char ***words);

/* From then on, a first Ctrl-C only makes clgi_interrupted true. A second ends the program. */
void clgi_catch_interrupts(void);
bool clgi_interrupted(void);

/* Paths. */

enum { CLGI_PATH_SIZE = 4096 };

/* Returns false, and sets errno, if it is too long. */
bool clgi_copy_path(const char *path, char copy[CLGI_PATH_SIZE]);

/* What follows the last separator. Every system takes a slash as one. */
const char *clgi_last_name(const char *path);

/* Whether a name that the user gave is a path, such as ./acme or a/b, and not a plain word. */
bool clgi_is_path(const char *name);

/* However the two are spelled, and whether or not the file is there yet. */
bool clgi_is_same_place(const char *a, const char *b);

/* The path of the file that a link leads to; otherwise one that means the same as `path`. Sets
 * errno if it returns false, as for a link that leads nowhere. */
bool clgi_follow_links(const char *path, char real[CLGI_PATH_SIZE]);

typedef enum { CLGI_CACHE_FOLDER, CLGI_SETTINGS_FOLDER } clgi_folder_use;

/* Where the library keeps such files for this user. Empty if there is no such place, or if the path
 * is too long. */
void clgi_user_folder(char *path, size_t size, clgi_folder_use use);

/* Files. A function that returns false or NULL for a failure sets errno. */

typedef enum { CLGI_NO_FILE, CLGI_PLAIN_FILE, CLGI_FOLDER, CLGI_SPECIAL_FILE } clgi_file_kind;

/* Follows links. */
clgi_file_kind clgi_kind_of_file(const char *path);

/* Whether it is there, and only this user or the system's administrators can have written to it. */
bool clgi_is_private(const char *path);
/* What to tell a user whose cache is not private. */
extern const char clgi_privacy_advice[];

/* These leave a folder that is there as it is. A failure shows when the folder is used. */
void clgi_make_folder(const char *path, bool is_private);
void clgi_make_folders(const char *path, bool is_private); /* and those that lead to it */

/* As fopen. */
FILE *clgi_open_file(const char *path, const char *mode);

typedef struct {
    const void *data;
    size_t size;
} clgi_bytes;

/* Writes `parts` to a new private file, or leaves none. `path` ends in XXXXXX, which is changed to
 * make the name a new one. */
bool clgi_write_draft(char *path, int count, const clgi_bytes *parts);

/* Replaces any file at `to` in one step. */
bool clgi_rename_file(const char *from, const char *to);
bool clgi_delete_file(const char *path);
/* Sets the time of its last change to now. */
void clgi_touch_file(const char *path);

typedef struct {
    const char *name;
    uint64_t bytes;
    int64_t changed; /* greater for a later change; the unit is the system's */
} clgi_listed_file;

/* Visits the folder's plain files, and no links. */
bool clgi_list_files(const char *folder, void (*visit)(void *data, const clgi_listed_file *file),
                     void *data);

#endif
