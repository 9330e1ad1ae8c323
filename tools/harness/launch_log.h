/* Reading the library's log, whose line for a call is "name: strategy 3x64, strategy 1x64". */
#ifndef CLGI_HARNESS_LAUNCH_LOG_H
#define CLGI_HARNESS_LAUNCH_LOG_H

#include <stdbool.h>
#include <string.h>

/* Whether `log` has a launch of just that strategy; or, given an engine's name, of any of its. */
static inline bool log_has_launch(const char *log, const char *strategy) {
    char follower = strchr(strategy, '.') ? ' ' : '.';
    for (const char *found = log; (found = strstr(found, strategy)); found++)
        if (found - log >= 2 && (found[-2] == ':' || found[-2] == ',') && found[-1] == ' ' &&
            found[strlen(strategy)] == follower)
            return true;
    return false;
}

#endif
