#include "cli/cli.h"
#include "platform/platform.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    int (*run)(const arguments *args);
    const char *flags; /* the letters of those that it takes */
    const char *usage, *summary;
} command;

static const command commands[] = {
    {"devices", command_devices, "d", "",
     "List the OpenCL devices, and the backend that each gets."},
    {"selftest", command_selftest, "dbqpsu", " [--quick] [--op NAME] [--seed N] [--dump FOLDER]",
     "Check each operator against host loops; --quick: one case per strategy."},
    {"bench", command_bench, "dbjpku", " [--json] [--op NAME] [--shrink N] [--dump FOLDER]",
     "Time the reference workloads or any one operator, made N times smaller."},
    {"tune", command_tune, "dbpkto", " [--budget SECONDS] [--op NAME] [--shrink N] [-o FILE]",
     "Search for the device's best parameters; by default for 300 seconds."},
    {"info", command_info, "db", "", "Print every parameter in effect, and where it came from."},
    {"warmup", command_warmup, "dbpyiu",
     " [--op NAME,...] [--dtype NAME,...] [--index-dtype NAME] [--dump FOLDER]",
     "Fill the program cache; by default for all operators, float32 and int64."},
    {"cache", command_cache, "c", " [--clear]", "Show the program cache, or clear it."},
    {"report", command_report, "dbqkto", " [--quick] [--budget SECONDS] [--shrink N] [-o FILE]",
     "Write a Markdown page on the device, to attach to an issue; --quick: no tuning."},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static const struct option flags[] = {
    {"help", no_argument, NULL, 'h'},          {"device", required_argument, NULL, 'd'},
    {"backend", required_argument, NULL, 'b'}, {"quick", no_argument, NULL, 'q'},
    {"json", no_argument, NULL, 'j'},          {"op", required_argument, NULL, 'p'},
    {"seed", required_argument, NULL, 's'},    {"shrink", required_argument, NULL, 'k'},
    {"budget", required_argument, NULL, 't'},  {"output", required_argument, NULL, 'o'},
    {"dtype", required_argument, NULL, 'y'},   {"index-dtype", required_argument, NULL, 'i'},
    {"dump", required_argument, NULL, 'u'},    {"clear", no_argument, NULL, 'c'},
    {"version", no_argument, NULL, 'v'},       {0},
};

static int print_help(FILE *to, const command *only) {
    if (!only)
        fputs("PyTorch's operators for any OpenCL device.\n\n", to);
    for (const command *c = commands; c < commands + COMMAND_COUNT; c++)
        if (!only || c == only)
            fprintf(to, "  clgems %s%s\n      %s\n", c->name, c->usage, c->summary);
    if (!only)
        fputs("  clgems --help | --version\n", to);
    fputs("\n  --device D    gpu, cpu, accelerator, a number or part of a name (CLGEMS_DEVICE)\n"
          "  --backend B   a backend's name or folder (CLGEMS_BACKEND)\n",
          to);
    if (!only || strchr(only->flags, 'u'))
        fputs("  --dump F      a folder for each program's source and options (CLGEMS_DUMP_DIR)\n",
              to);
    return to == stdout ? EXIT_SUCCESS : EXIT_USAGE;
}

int report_failure(void) {
    fflush(stdout);
    fprintf(stderr, "clgems: %s\n", clg_last_error());
    return EXIT_FAILURE;
}

clg_status open_device(const arguments *args, clg_context **ctx, clg_device_info *device) {
    *device = (clg_device_info){.size = sizeof *device};
    clg_status status = clg_open(ctx, &args->options);
    return status == CLG_OK ? clg_context_device(*ctx, device) : status;
}

void print_device(const clg_device_info *device) {
    printf("Device: %s (%s, driver %s), backend %s\n", device->name, device->platform,
           device->driver, device->backend);
}

static bool parse_count(const char *flag, int64_t lowest, int64_t highest, int64_t *value) {
    char *end;
    errno = 0;
    *value = strtoll(optarg, &end, 10);
    if (end != optarg && !*end && !errno && *value >= lowest && *value <= highest)
        return true;
    fprintf(stderr, "clgems: %s is \"%s\", expected a whole number from %lld to %lld\n", flag,
            optarg, (long long)lowest, (long long)highest);
    return false;
}

static bool take_flag(int letter, arguments *args) {
    switch (letter) {
    case 'd':
        args->options.device = optarg;
        return true;
    case 'b':
        args->options.backend = optarg;
        return true;
    case 'u':
        args->options.dump_dir = optarg;
        return true;
    case 'p':
        args->op = optarg;
        return true;
    case 'o':
        args->output = optarg;
        return true;
    case 'y':
        args->dtypes = optarg;
        return true;
    case 'i':
        args->index_dtype = optarg;
        return true;
    case 'c':
        return args->clear = true;
    case 't':
        return parse_count("--budget", 1, INT32_MAX, &args->budget);
    case 'q':
        return args->quick = true;
    case 'j':
        return args->json = true;
    case 's':
        return parse_count("--seed", 0, INT32_MAX, &args->seed);
    default:
        return parse_count("--shrink", 1, 4096, &args->shrink);
    }
}

/* The next flag's letter; -1 at the first word that is no flag. */
static int next_flag(int count, char **words) {
    opterr = 0;
    return getopt_long(count, words, "+:ho:", flags, NULL);
}

static void tell_of_compiling(void *told) {
    if (!*(bool *)told && isatty(STDERR_FILENO))
        fputs("clgems: compiling kernels, which takes a moment each at first use\n", stderr);
    *(bool *)told = true;
}

/* `words` are the command line without the command's name. */
static int run(const command *c, int count, char **words) {
    bool told = false;
    arguments args = {.options = {.size = sizeof args.options,
                                  .compiling = tell_of_compiling,
                                  .compiling_data = &told}};
    optind = 1;
    for (int at = optind, letter; (letter = next_flag(count, words)) != -1; at = optind) {
        if (letter == 'h')
            return print_help(stdout, c);
        if (!strchr(c->flags, letter)) {
            fprintf(stderr,
                    letter == ':' ? "clgems %s: %s needs a value\n"
                                  : "clgems %s: unknown option %s\n",
                    c->name, words[at]);
            return print_help(stderr, c);
        }
        if (!take_flag(letter, &args))
            return EXIT_USAGE;
    }
    if (c->run == command_cache && optind < count && strcmp(words[optind], "clear") == 0) {
        args.clear = true;
        optind++;
    }
    if (optind < count) {
        fprintf(stderr, "clgems %s: unexpected argument \"%s\"\n", c->name, words[optind]);
        return print_help(stderr, c);
    }
    return c->run(&args);
}

int main(int count, char **words) {
    if (!clgi_start_command(&count, &words)) {
        fputs("clgems: out of host memory\n", stderr);
        return EXIT_FAILURE;
    }
    /* Flags may stand before the command. Here they are only stepped over, to find it. */
    for (int at = optind, letter; (letter = next_flag(count, words)) != -1; at = optind) {
        if (letter == 'h')
            return print_help(stdout, NULL);
        if (letter == 'v') {
            printf("clgems %s\n", clg_version());
            return EXIT_SUCCESS;
        }
        if (letter == '?' || letter == ':') {
            fprintf(stderr,
                    letter == ':' ? "clgems: %s needs a value\n\n"
                                  : "clgems: unknown option %s\n\n",
                    words[at]);
            return print_help(stderr, NULL);
        }
    }
    if (optind >= count)
        return print_help(stderr, NULL);
    const char *name = words[optind];
    if (strcmp(name, "help") == 0)
        return print_help(stdout, NULL);
    memmove(&words[optind], &words[optind + 1], sizeof *words * (size_t)(count - optind));
    for (const command *c = commands; c < commands + COMMAND_COUNT; c++)
        if (strcmp(name, c->name) == 0)
            return run(c, count - 1, words);
    fprintf(stderr, "clgems: unknown command \"%s\"\n\n", name);
    return print_help(stderr, NULL);
}
