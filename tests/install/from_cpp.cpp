#include <clgems/clgems.h>

#include <cstdio>

int main() {
    clg_tensor scalar{};
    std::printf("clgems %s\n", clg_version());
    return clg_numel(&scalar) != clg_int(1).value.integer;
}
