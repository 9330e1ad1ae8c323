/* What the systems share of paths: they differ only in the separators. */
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

static bool is_separator(char letter) {
    return letter == '/' || letter == *CLGI_SEPARATOR;
}

const char *clgi_last_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

/* A root, a drive or a server at the start cannot be made, which does no harm. */
void clgi_make_folders(const char *path, bool is_private) {
    char folder[4096] = "";
    for (size_t i = 0; path[i] && i + 1 < sizeof folder; i++) {
        folder[i] = path[i];
        if (!path[i + 1] || is_separator(path[i + 1]))
            clgi_make_folder(folder, is_private);
    }
}

bool clgi_copy_path(const char *path, char copy[CLGI_PATH_SIZE]) {
    if (snprintf(copy, CLGI_PATH_SIZE, "%s", path) < CLGI_PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool clgi_is_path(const char *name) {
    return clgi_last_name(name) != name || *name == '.';
}
