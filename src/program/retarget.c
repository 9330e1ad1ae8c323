#include "program/retarget.h"

#include <string.h>

clg_status clgi_retarget(char *ptx, clgi_text *changed) {
    static const char target[] = "\n.target sm_90", mark[] = "//sm_90a ";
    char *rest = strstr(ptx, target);
    if (!rest)
        return CLGI_FAIL(CLG_ERROR_COMPILE, "the driver's binary is no PTX for sm_90");
    rest += strlen(target);
    for (char *found = rest; (found = strstr(found, mark));)
        memset(found, ' ', strlen(mark));
    clgi_text_add(changed, ptx, (size_t)(rest - ptx));
    clgi_text_format(changed, "%s", *rest == 'a' ? "" : "a");
    /* Warp groups may trade registers only if the kernel says how many groups share them. */
    char *bounds = strstr(rest, "setmaxnreg") ? strstr(rest, ".reqntid") : NULL;
    if (bounds) {
        clgi_text_format(changed, "%.*s.minnctapersm 1\n", (int)(bounds - rest), rest);
        rest = bounds;
    }
    clgi_text_format(changed, "%s", rest);
    return clgi_text_status(changed);
}
