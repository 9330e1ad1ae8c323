/* The cache reader hands the driver nothing but the bytes that were stored. An input is tried as a
 * whole entry, and as a list of changes to a real one. */
#include "fuzz.h"

#include "program/cache.h"

#include <unistd.h>

static const unsigned char stored[] = "the binary";

static void store_real_entry(const clgi_text *key, clgi_text *entry) {
    clgi_cache cache = {"/tmp/clgems-fuzz-XXXXXX", 1 << 20};
    EXPECT(mkdtemp(cache.folder));
    clgi_cache_store(&cache, key, stored, sizeof stored);
    EXPECT(clgi_cache_load(&cache, key, entry, &(const unsigned char *){NULL}, &(size_t){0}));
    EXPECT(clgi_cache_prune(&cache, 0) == 0 && rmdir(cache.folder) == 0);
}

/* Reads a copy of just that size, so that the sanitizer sees any step past its end. */
static bool opens(const void *bytes, size_t length, const clgi_text *key) {
    const clgi_text entry = {malloc(length ? length : 1), length};
    const unsigned char *binary;
    size_t size;
    EXPECT(entry.data);
    memcpy(entry.data, bytes, length);
    bool opened = clgi_cache_open_entry(&entry, key, &binary, &size);
    EXPECT(!opened || (size == sizeof stored && memcmp(binary, stored, size) == 0));
    free(entry.data);
    return opened;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const clgi_text key = {"the key", 7};
    static clgi_text real;
    if (!real.data)
        store_real_entry(&key, &real);
    opens(data, size, &key);

    char changed[256] = {0};
    size_t length = size % 2 ? data[size - 1] : real.length;
    memcpy(changed, real.data, real.length);
    for (size_t i = 0; i + 1 < size; i += 2)
        changed[data[i]] = (char)data[i + 1];
    bool same = length == real.length && memcmp(changed, real.data, length) == 0;
    EXPECT(opens(changed, length, &key) == same);
    return 0;
}
