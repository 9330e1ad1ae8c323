#include "cli/files.h"

#include <errno.h>
#include <string.h>

bool prepare_place(const char *path, char place[CLGI_PATH_SIZE]) {
    clgi_file_kind kind = clgi_kind_of_file(path);
    if (kind == CLGI_FOLDER || kind == CLGI_SPECIAL_FILE) {
        errno = kind == CLGI_FOLDER ? EISDIR : ESPIPE;
        return false;
    }
    if (!clgi_follow_links(path, place))
        return false;
    char folder[CLGI_PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(clgi_last_name(place) - place), place);
    clgi_make_folders(folder, false);
    return true;
}

bool keep_earlier(const char *place) {
    if (clgi_kind_of_file(place) == CLGI_NO_FILE)
        return true;
    char backup[CLGI_PATH_SIZE + sizeof ".bak"];
    snprintf(backup, sizeof backup, "%s.bak", place);
    if (!clgi_rename_file(place, backup))
        return false;
    printf("The earlier file is kept as %s\n", backup);
    return true;
}

void print_write_failure(const char *command, const char *path) {
    fprintf(stderr, "clgems %s: cannot write %s: %s\n", command, path,
            errno == ESPIPE ? "it is a device or a pipe, not a plain file" : strerror(errno));
}
