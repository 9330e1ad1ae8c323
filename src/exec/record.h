/* What a profile learns of one call, which becomes a slice on its thread's track. */
#ifndef CLGI_EXEC_RECORD_H
#define CLGI_EXEC_RECORD_H

#include "exec/profile.h"

#include <clgems/tensor.h>

typedef struct clgi_record clgi_record;

/* `name` must last for good. */
clg_status clgi_record_begin(clgi_record **record, clgi_profile *profile, const char *name);
/* After a failure, the thread's last error is the call's. */
void clgi_record_end(clgi_record *record, clg_status status);

/* `tensor` is a valid one. */
void clgi_record_operand(clgi_record *record, const char *name, const clg_tensor *tensor);
void clgi_record_formula(clgi_record *record, const char *body);
/* The call has been busy from `start` until now with getting a program. */
void clgi_record_build(clgi_record *record, const char *label, bool compiled, int64_t start);

/* These two go to the call that this thread is in, if there is one on that profile. `event` is NULL
 * unless the profile is timed. */
void clgi_record_command(clgi_profile *profile, clgi_command_facts *facts, cl_event event);
void clgi_record_wait(clgi_profile *profile);

#endif
