/* The files that the command writes for the user: tuning files and reports. */
#ifndef CLGI_CLI_FILES_H
#define CLGI_CLI_FILES_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* The file that writing to `path` means, so that a link stays a link. It is a plain file, or not
 * there yet. Sets errno if it returns false, as the next does. */
bool find_place(const char *path, char place[PATH_SIZE]);

/* Renames any file there to PLACE.bak, and says so. */
bool keep_earlier(const char *place);

/* Says why, from errno. */
void print_write_failure(const char *command, const char *path);

#endif
