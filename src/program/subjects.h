/* Users' formulas, kept for as long as their programs are: a variant tells them apart by address.
 */
#ifndef CLGI_PROGRAM_SUBJECTS_H
#define CLGI_PROGRAM_SUBJECTS_H

#include <stdatomic.h>
#include <stdint.h>

/* The start of a block from malloc. */
typedef struct clgi_subject {
    uint64_t hash;
    struct clgi_subject *next;
} clgi_subject;

enum { CLGI_SUBJECT_BUCKETS = 64 };

/* Starts zeroed. Any thread may add to it while others read. */
typedef struct {
    _Atomic(clgi_subject *) buckets[CLGI_SUBJECT_BUCKETS];
} clgi_subjects;

/* The start of a list that has every subject of that hash. */
const clgi_subject *clgi_subjects_like(clgi_subjects *subjects, uint64_t hash);

/* Takes the block over. */
void clgi_keep_subject(clgi_subjects *subjects, clgi_subject *subject);

void clgi_subjects_free(clgi_subjects *subjects);

#endif
