#include "program/dump.h"

#include "base/integers.h"
#include "platform/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

clg_status clgi_dump_init(clgi_dump *dump, const char *folder) {
    folder = clgi_setting(folder, "CLGEMS_DUMP_DIR");
    if (!folder || clgi_same_text(folder, "off"))
        folder = "";
    CLGI_REQUIRE(strlen(folder) < sizeof dump->folder,
                 "the folder for dumped programs has a path of %zu bytes; the limit is %zu",
                 strlen(folder), sizeof dump->folder - 1);
    snprintf(dump->folder, sizeof dump->folder, "%s", folder);
    return CLG_OK;
}

static clg_status write_text(const char *stem, const char *ending, const clgi_text *text) {
    char path[4200];
    snprintf(path, sizeof path, "%s%s", stem, ending);
    FILE *file = clgi_open_file(path, "wb");
    bool whole = file && fwrite(text->data, 1, text->length, file) == text->length;
    if (file && fclose(file) != 0)
        whole = false;
    return whole ? CLG_OK : CLGI_FAIL(CLG_ERROR_FILE, "cannot write %s: %s", path, strerror(errno));
}

clg_status clgi_dump_program(const clgi_dump *dump, const char *kernel, const clgi_text *source,
                             const clgi_text *options) {
    if (!dump->folder[0])
        return CLG_OK;
    uint64_t hash = clgi_hash(CLGI_HASH_SEED, source->data, source->length);
    hash = clgi_hash(hash, options->data, options->length);
    char stem[4100];
    snprintf(stem, sizeof stem, "%s/%.64s-%016" PRIx64, dump->folder, kernel, hash);
    clgi_make_folders(dump->folder, false);
    CLGI_TRY(write_text(stem, ".cl", source));
    return write_text(stem, ".options", options);
}
