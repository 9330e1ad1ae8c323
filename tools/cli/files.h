/* The files that the command writes for the user: tuning files and reports. A function that returns
 * false sets errno. */
#ifndef CLGI_CLI_FILES_H
#define CLGI_CLI_FILES_H

#include "platform/platform.h"

/* Where to write for `path`: a plain file, or a new name in a folder, which this creates. A link is
 * followed, so that it stays a link. */
bool prepare_place(const char *path, char place[CLGI_PATH_SIZE]);

/* Renames any file there to PLACE.bak, and says so. */
bool keep_earlier(const char *place);

/* Prints that `command` cannot write there, and the cause that errno holds. */
void print_write_failure(const char *command, const char *path);

#endif
