#include "program/subjects.h"

#include <stdlib.h>

const clgi_subject *clgi_subjects_like(clgi_subjects *subjects, uint64_t hash) {
    return subjects->buckets[hash % CLGI_SUBJECT_BUCKETS];
}

void clgi_keep_subject(clgi_subjects *subjects, clgi_subject *subject) {
    _Atomic(clgi_subject *) *bucket = &subjects->buckets[subject->hash % CLGI_SUBJECT_BUCKETS];
    subject->next = *bucket;
    while (!atomic_compare_exchange_weak(bucket, &subject->next, subject))
        continue;
}

void clgi_subjects_free(clgi_subjects *subjects) {
    for (int i = 0; i < CLGI_SUBJECT_BUCKETS; i++) {
        for (clgi_subject *subject = subjects->buckets[i], *next; subject; subject = next) {
            next = subject->next;
            free(subject);
        }
    }
}
