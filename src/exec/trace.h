/* A file of events in Chrome's trace format. It is whole JSON after each write, since a write
 * replaces the closing brackets and ends with them again. Several contexts may have one file open,
 * so only one thread of the process at a time may open or write any. */
#ifndef CLGI_EXEC_TRACE_H
#define CLGI_EXEC_TRACE_H

#include "base/text.h"

#include <stdio.h>

/* Goes on with a file that this process began, and else begins it afresh. */
clg_status clgi_open_trace(const char *path, FILE **file);

/* Returns 0 or an errno value. A failure leaves the earlier events, if the system lets it. */
int clgi_write_trace(FILE *file, const clgi_text *events);

/* A number for a track, which is a thread's or a device's row of slices. Any thread may ask. */
int clgi_new_track(void);
void clgi_name_track(clgi_text *events, int track, const char *name);

/* Adds a slice, up to and without the brace that ends it, so that more fields can follow. Times
 * are those of clgi_nanoseconds. */
void clgi_begin_slice(clgi_text *events, int track, const char *category, const char *name,
                      int64_t start, int64_t end);

#endif
