#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: llama [OPTION...] [--] FOLDER PROMPT\n"
    "Continues PROMPT with the Llama, Mistral or Qwen2 model in a Hugging Face FOLDER.\n"
    "\n"
    "  --file FILE      take the prompt from a file, or for - from standard input\n"
    "  --tokens N       generate at most N tokens (128)\n"
    "  --ignore-eos     go on after a token that ends the text\n"
    "  --temperature T  sample at this temperature; 0 takes the likeliest token (0)\n"
    "  --top-k K        sample among the K likeliest tokens; 0 for all (0)\n"
    "  --top-p P        sample among the likeliest tokens that together reach P (1)\n"
    "  --seed N         the seed of the sampling (0)\n"
    "  --device DEVICE  gpu, cpu, a number or a part of a name (CLGEMS_DEVICE, or the best)\n"
    "  --dtype DTYPE    float32, float16 or bfloat16 (float32 on a CPU, else as stored)\n"
    "  --ids            print the new tokens' ids, and no text\n"
    "  --tokenize       print the prompt's ids, and run no model\n";

static const struct option known[] = {
    {"file", required_argument, NULL, 'f'},
    {"tokens", required_argument, NULL, 'n'},
    {"ignore-eos", no_argument, NULL, 'e'},
    {"temperature", required_argument, NULL, 't'},
    {"top-k", required_argument, NULL, 'k'},
    {"top-p", required_argument, NULL, 'p'},
    {"seed", required_argument, NULL, 's'},
    {"device", required_argument, NULL, 'd'},
    {"dtype", required_argument, NULL, 'y'},
    {"ids", no_argument, NULL, 'i'},
    {"tokenize", no_argument, NULL, 'z'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static uint64_t parse_whole(const char *name, const char *text, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    unsigned long long number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || number < least || number > most)
        fail("%s takes a whole number from %llu to %llu, not \"%s\"", name,
             (unsigned long long)least, (unsigned long long)most, text);
    return number;
}

static double parse_real(const char *name, const char *text, double least, double most) {
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || !(number >= least && number <= most))
        fail("%s takes a number from %g to %g, not \"%s\"", name, least, most, text);
    return number;
}

static clg_dtype parse_dtype(const char *text) {
    const clg_dtype dtypes[] = {CLG_FLOAT32, CLG_FLOAT16, CLG_BFLOAT16};
    for (size_t i = 0; i < sizeof dtypes / sizeof *dtypes; i++)
        if (equal(text, clg_dtype_name(dtypes[i])))
            return dtypes[i];
    fail("--dtype takes float32, float16 or bfloat16, not \"%s\"", text);
}

static void read_prompt(buffer *prompt, const char *path) {
    FILE *file = equal(path, "-") ? stdin : fopen(path, "rb");
    char block[4096];
    while (file && !feof(file) && !ferror(file))
        append(prompt, (span){block, fread(block, 1, sizeof block, file)});
    if (!file || ferror(file))
        fail("cannot read %s: %s", path, strerror(errno));
    fclose(file);
}

options parse_options(int argc, char **argv) {
    options o = {.tokens = 128, .sampling = {.top_p = 1}};
    const char *file = NULL;
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'f':
            file = optarg;
            break;
        case 'n':
            o.tokens = parse_whole("--tokens", optarg, 1, INT32_MAX);
            break;
        case 'e':
            o.ignore_eos = true;
            break;
        case 't':
            o.sampling.temperature = parse_real("--temperature", optarg, 0, 1e6);
            break;
        case 'k':
            o.sampling.top_k = parse_whole("--top-k", optarg, 0, INT32_MAX);
            break;
        case 'p':
            o.sampling.top_p = parse_real("--top-p", optarg, 1e-6, 1);
            break;
        case 's':
            o.sampling.seed = parse_whole("--seed", optarg, 0, UINT64_MAX);
            break;
        case 'd':
            o.device = optarg;
            break;
        case 'y':
            o.dtype = parse_dtype(optarg);
            break;
        case 'i':
            o.print_ids = true;
            break;
        case 'z':
            o.only_tokenize = true;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        default:
            fail("--help lists the options");
        }
    }
    if (argc - optind != (file ? 1 : 2))
        fail("give a folder, and either one prompt or --file; --help lists the options");
    if (o.sampling.temperature == 0 && (o.sampling.top_k > 0 || o.sampling.top_p < 1))
        fail("--top-k and --top-p have no effect without a --temperature above 0");
    o.folder = argv[optind];
    if (file)
        read_prompt(&o.prompt, file);
    else
        append(&o.prompt, span_of(argv[optind + 1]));
    return o;
}
