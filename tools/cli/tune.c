/* clgems tune: tries one change at a time against the best so far, in rounds, and keeps a change if
 * it wins twice by more than the noise. */
#include "base/error.h"
#include "cli/output.h"
#include "cli/tuner.h"
#include "harness/parameter.h"
#include "platform/platform.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_BUDGET = 300, MAX_TUNING = 16384 };

typedef struct {
    const workload *picked;
    int picked_count;
    arena arena;
    clg_options options; /* on the shipped context's queue, with the user's own tuning */
    clg_context *first, *best;
    char tuning[MAX_TUNING]; /* the changes kept so far */
    const char *path;        /* NULL if nothing is saved */
    double start;
    int compared, wrong; /* changes whose trial was finished, and those with a wrong result */
    bool on_cpu, improved, unsaved;
} search;

static int count_differences(const clg_context *a, const clg_context *b) {
    int count = 0;
    clg_parameter first = {.size = sizeof first}, second = {.size = sizeof second};
    for (int i = 0; i < clg_parameter_count(); i++)
        count += clg_get_parameter(a, i, &first) == CLG_OK &&
                 clg_get_parameter(b, i, &second) == CLG_OK &&
                 strcmp(first.value, second.value) != 0;
    return count;
}

static long group_size(const clg_context *ctx) {
    return strtol(parameter_of(ctx, "launch.group_size").value, NULL, 10);
}

/* A CPU only emulates barriers: larger groups lose there, and compile slowly. */
static bool is_worth_trying(const search *s, const clg_context *challenger) {
    return count_differences(challenger, s->best) > 0 &&
           !(s->on_cpu && group_size(challenger) > group_size(s->best));
}

/* Compares a context with itself. */
static clg_status measure_noise(search *s) {
    double squares = 0, seconds[2];
    for (int i = 0; i < s->arena.count && !must_stop(&s->arena); i++) {
        CLGI_TRY(time_both(&s->arena.contests[i],
                           (clg_context *[]){s->arena.shipped, s->arena.shipped}, seconds));
        squares += pow(log(seconds[0] / seconds[1]), 2) / s->arena.count;
    }
    s->arena.noise = sqrt(squares);
    say("Noise: %.1f%% per workload. A change is kept if its mean gain is above the noise, "
        "twice.\n\n",
        100 * s->arena.noise);
    return CLG_OK;
}

static bool wins_twice(search *s, const char *engine, clg_context *challenger) {
    outcome result = NO_FASTER;
    double speedup = 1;
    for (int round = 0; round < 2; round++) {
        if (arena_compare(&s->arena, engine, s->best, challenger, &result, &speedup) != CLG_OK) {
            char start[256];
            snprintf(start, sizeof start, "failed: %.200s", clg_last_error());
            say_failure(start);
            return false;
        }
        if (result != FASTER) {
            s->compared += result != OUT_OF_TIME;
            s->wrong += result == WRONG;
            if (result == WRONG || result == OUT_OF_TIME)
                say("%s\n", result == WRONG ? "WRONG RESULT, dropped" : "not finished");
            else
                say("%.2f\n", speedup);
            return false;
        }
    }
    s->compared++;
    say("%.2f  kept\n", speedup);
    return true;
}

static clg_status try_change(search *s, const choice *c, const char *value) {
    char change[1024], tuning[MAX_TUNING];
    snprintf(change, sizeof change, "%s%s%s\n", c->name ? c->name : "", c->name ? " = " : "",
             value);
    if (snprintf(tuning, sizeof tuning, "%s%s", s->tuning, change) >= (int)sizeof tuning)
        return CLG_OK;
    clg_options options = s->options;
    options.tuning = tuning;
    clg_context *challenger;
    CLGI_TRY(clg_open(&challenger, &options));
    bool tried = is_worth_trying(s, challenger);
    if (tried) {
        say("[%4.0f s] %.*s%s: ", now() - s->start, (int)strcspn(change, "\n"), change,
            c->name ? "" : ", and what goes with it");
    }
    if (tried && wins_twice(s, c->engine, challenger)) {
        clg_context *beaten = s->best;
        s->best = challenger;
        challenger = beaten;
        memcpy(s->tuning, tuning, sizeof tuning);
        s->improved = true;
        s->unsaved = s->path && !write_tuning(s->path, s->best, s->arena.shipped, false);
    }
    clg_close(challenger);
    return CLG_OK;
}

static bool is_in_play(const search *s, const choice *c) {
    for (int i = 0; i < s->arena.count; i++)
        if (bears_on(c->engine, s->arena.contests[i].problem.workload))
            return true;
    return false;
}

static clg_status run_rounds(search *s) {
    do {
        s->improved = false;
        for (const choice *c = choices; c < choices + choice_count; c++)
            for (const char *const *value = c->values;
                 *value && is_in_play(s, c) && !must_stop(&s->arena); value++)
                CLGI_TRY(try_change(s, c, *value));
    } while (s->improved && !must_stop(&s->arena));
    return CLG_OK;
}

/* If nothing changed, the two times differ only by noise, which must not pass for a gain. */
static clg_status print_before_and_after(const search *s) {
    bool changed = count_differences(s->first, s->best) > 0;
    double gained = 0, seconds[2];
    say("\n%-32s %12s %12s\n", "workload", "before (us)", "after (us)");
    for (int i = 0; i < s->arena.count; i++) {
        const contest *c = &s->arena.contests[i];
        CLGI_TRY(time_both(c, (clg_context *[]){s->first, s->best}, seconds));
        say("%-32s %12.1f ", c->problem.workload->name, seconds[0] * 1e6);
        if (changed)
            say("%12.1f\n", seconds[1] * 1e6);
        else
            say("%12s\n", "unchanged");
        gained += log(seconds[0] / seconds[1]) / s->arena.count;
    }
    if (changed)
        say("Geometric mean: %.2f times as fast.\n", exp(gained));
    else
        say("No change beat the noise, so the parameters stay as they were.\n");
    return CLG_OK;
}

static clg_status tune(search *s, const arguments *args, const clg_device_info *device) {
    say("Preparing the workloads...\n");
    CLGI_TRY(arena_open(&s->arena, s->picked, s->picked_count,
                        args->shrink ? args->shrink : usual_shrink(device)));
    CLGI_TRY(measure_noise(s));
    CLGI_TRY(run_rounds(s));
    if (must_stop(&s->arena))
        say("The search was cut short. Changes that it compared: %d\n", s->compared);
    return print_before_and_after(s);
}

static clg_status open_contexts(search *s, const arguments *args, clg_device_info *device) {
    arguments untuned = *args;
    untuned.options.tuning_file = "off";
    CLGI_TRY(open_device(&untuned, &s->arena.shipped, device));
    s->on_cpu = device->type == CL_DEVICE_TYPE_CPU;
    s->options = args->options;
    s->options.device = NULL;
    s->options.queue = clg_context_queue(s->arena.shipped);
    s->options.pool_limit = device->memory_bytes / 16;
    CLGI_TRY(clg_open(&s->first, &s->options));
    return clg_open(&s->best, &s->options);
}

static int search_and_save(search *s, const arguments *args) {
    clg_device_info device;
    if (open_contexts(s, args, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    s->path = args->output ? args->output : clg_tuning_path(s->first);
    if (!*s->path) {
        fputs("clgems tune: there is no home folder to write to; name a file with -o\n", stderr);
        return EXIT_USAGE;
    }
    clgi_catch_interrupts();
    if (!write_tuning(s->path, s->best, s->arena.shipped, true))
        return EXIT_FAILURE;
    if (tune(s, args, &device) != CLG_OK)
        return report_failure();
    if (s->unsaved)
        return EXIT_FAILURE;
    say("Parameters that differ from backend %s: %d\n", device.backend,
        count_differences(s->best, s->arena.shipped));
    say("Wrote %s%s\n", s->path,
        args->output ? "; use it through CLGEMS_TUNING." : ", where it is found by itself.");
    return EXIT_SUCCESS;
}

static void start_search(search *s, const arguments *args, const workload *picked, int count) {
    *s = (search){.picked = picked, .picked_count = count, .start = now()};
    s->arena.deadline = s->start + (double)(args->budget ? args->budget : DEFAULT_BUDGET);
}

static void end_search(search *s) {
    arena_close(&s->arena);
    clg_close(s->best);
    clg_close(s->first);
    clg_close(s->arena.shipped);
}

clg_status tune_without_saving(const arguments *args, const workload *picked, int count) {
    search s;
    clg_device_info device;
    start_search(&s, args, picked, count);
    clg_status status = open_contexts(&s, args, &device);
    if (status == CLG_OK)
        status = tune(&s, args, &device);
    if (*s.tuning)
        say("\nThe changes that were kept:\n%s", s.tuning);
    if (status == CLG_OK && s.wrong)
        status = CLGI_FAIL(CLG_ERROR_OPENCL, "changes that gave a wrong result: %d", s.wrong);
    end_search(&s);
    return status;
}

int command_tune(const arguments *args) {
    int count;
    workload *picked = pick_workloads(args, &count);
    if (!picked)
        return EXIT_USAGE;
    search s;
    start_search(&s, args, picked, count);
    int exit_status = search_and_save(&s, args);
    end_search(&s);
    free(picked);
    return exit_status;
}
