/* What --op picks. */
#include "cli/cli.h"
#include "harness/workloads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool continues(const char *name, const char *start, const char *next) {
    return strncmp(name, start, strlen(start)) == 0 &&
           strncmp(name + strlen(start), next, strlen(next)) == 0;
}

/* An operator's name also picks its form that takes a tensor in place of a number. */
static bool is_picked(const char *op, const workload *w) {
    return strcmp(op, w->name) == 0 || continues(w->name, op, "/") ||
           strcmp(op, w->operator_name) == 0 || continues(w->operator_name, op, "_tensor");
}

static void refuse(const char *op, const workload *list, int count) {
    fprintf(stderr, "clgems: \"%s\" names no workload and no operator:\n", op);
    for (int i = 0; i < count; i++)
        fprintf(stderr, "  %-34s %s\n", list[i].name, list[i].operator_name);
}

workload *pick_workloads(const arguments *args, int *count) {
    int listed;
    workload *list = list_workloads(&listed);
    *count = 0;
    for (int i = 0; i < listed; i++)
        if (args->op ? is_picked(args->op, &list[i]) : i < reference_workload_count)
            list[(*count)++] = list[i];
    if (*count > 0)
        return list;
    refuse(args->op, list, listed);
    free(list);
    return NULL;
}
