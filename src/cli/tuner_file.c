#include "cli/tuner.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_PATH = 4200 };

/* A value cannot hold the characters that start a comment. */
static void print_setting(FILE *file, const char *key, const char *value) {
    fprintf(file, "%s = ", key);
    for (; *value; value++)
        fputc(strchr("#;\r\n", *value) ? ' ' : *value, file);
    fputc('\n', file);
}

static void print_tuning(FILE *file, clg_context *tuned, clg_context *shipped) {
    clg_device_info device = {.size = sizeof device};
    clg_context_device(tuned, &device);
    fputs("# Written by clgems tune. `clgems info` lists all parameters.\nformat = 1\n\n[tuned]\n",
          file);
    print_setting(file, "device", device.name);
    print_setting(file, "backend", device.backend);
    print_setting(file, "driver", device.driver);

    char section[64] = "";
    for (int i = 0; i < clg_parameter_count(); i++) {
        clg_parameter ours = {.size = sizeof ours}, theirs = {.size = sizeof theirs};
        clg_get_parameter(tuned, i, &ours);
        clg_get_parameter(shipped, i, &theirs);
        if (strcmp(ours.value, theirs.value) == 0)
            continue;
        char *key = strchr(ours.name, '.');
        *key++ = '\0';
        if (strcmp(section, ours.name) != 0)
            fprintf(file, "\n[%s]\n", ours.name);
        memcpy(section, ours.name, sizeof section);
        print_setting(file, key, ours.value);
    }
}

static bool prepare(const char *path) {
    char other[MAX_PATH];
    snprintf(other, sizeof other, "%s", path);
    for (char *slash = strchr(other + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(other, 0777);
        *slash = '/';
    }
    struct stat about;
    if (stat(path, &about) != 0)
        return true;
    errno = S_ISDIR(about.st_mode) ? EISDIR : EINVAL;
    snprintf(other, sizeof other, "%s.bak", path);
    if (!S_ISREG(about.st_mode) || rename(path, other) != 0)
        return false;
    printf("The earlier file is kept as %s\n", other);
    return true;
}

bool write_tuning(const char *path, clg_context *tuned, clg_context *shipped, bool first) {
    char draft[MAX_PATH];
    snprintf(draft, sizeof draft, "%s.%ld", path, (long)getpid());
    FILE *file = !first || prepare(path) ? fopen(draft, "w") : NULL;
    if (file)
        print_tuning(file, tuned, shipped);
    if (file && fclose(file) == 0 && rename(draft, path) == 0)
        return true;
    fprintf(stderr, "clgems tune: cannot write %s: %s\n", path, strerror(errno));
    unlink(draft);
    return false;
}
