#include "cli/files.h"

#include "platform/platform.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool find_place(const char *path, char place[PATH_SIZE]) {
    clgi_file_kind kind = clgi_kind_of_file(path);
    if (kind == CLGI_PLAIN_FILE)
        return clgi_follow_links(path, place, PATH_SIZE);
    bool fits = snprintf(place, PATH_SIZE, "%s", path) < PATH_SIZE;
    errno = fits ? EISDIR : ENAMETOOLONG;
    return fits && kind == CLGI_NO_FILE;
}

bool keep_earlier(const char *place) {
    if (clgi_kind_of_file(place) == CLGI_NO_FILE)
        return true;
    char backup[PATH_SIZE + sizeof ".bak"];
    snprintf(backup, sizeof backup, "%s.bak", place);
    if (!clgi_rename_file(place, backup))
        return false;
    printf("The earlier file is kept as %s\n", backup);
    return true;
}

void print_write_failure(const char *command, const char *path) {
    const char *cause = strerror(errno);
    if (clgi_kind_of_file(path) == CLGI_SPECIAL_FILE)
        cause = "it is a device or a pipe, not a plain file";
    fprintf(stderr, "clgems %s: cannot write %s: %s\n", command, path, cause);
}
