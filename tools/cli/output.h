/* Where the self-test, the benchmark and the tuner print: to the terminal, or into a report. */
#ifndef CLGI_CLI_OUTPUT_H
#define CLGI_CLI_OUTPUT_H

#include "base/error.h"

#include <stdio.h>

/* As printf, and written at once, so that a driver's crash or hang shows where it came. In a report
 * the lines are indented, which keeps Markdown from reading anything into a driver's text. */
void say(const char *format, ...) CLGI_PRINTF(1);

/* Says a message and ends the line. In a report, paths are left out: they may name the user. */
void say_failure(const char *message);

/* From now on, all goes into a report in that file. Unless that is stdout, it is also shown. */
void start_report(FILE *file);

/* Adds Markdown to the report, on lines of its own. */
void say_markdown(const char *text);

#endif
