/* The attention engine: softmax(query @ key^T * scale + mask) @ value and its gradients, without
 * storing the scores. Its results do not vary from run to run. */
#ifndef CLGI_ENGINES_ATTENTION_ATTENTION_H
#define CLGI_ENGINES_ATTENTION_ATTENTION_H

#include "engines/attention/job.h"

/* Both use up the job. */
clg_status clgi_attend(clgi_call *call, clgi_attention_job *job);
clg_status clgi_attend_backward(clgi_call *call, clgi_attention_job *job);

#endif
