/* A compiler's messages, with the files and lines that the source's #line directives name. */
#ifndef CLGI_PROGRAM_BUILD_LOG_H
#define CLGI_PROGRAM_BUILD_LOG_H

/* Appends the log to this thread's error. */
void clgi_append_build_log(const char *log, const char *source);

#endif
