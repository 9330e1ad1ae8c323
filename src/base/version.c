#include <clgems/base.h>

#define SPELL(number) #number
#define VERSION(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

const char *clg_version(void) {
    return VERSION(CLG_VERSION_MAJOR, CLG_VERSION_MINOR, CLG_VERSION_PATCH);
}
