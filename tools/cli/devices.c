#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

const char *device_type_name(cl_device_type type) {
    return type & CL_DEVICE_TYPE_CPU ? "cpu" : type & CL_DEVICE_TYPE_GPU ? "gpu" : "accelerator";
}

int command_devices(const arguments *args) {
    int count;
    if (clg_device_count(&count) != CLG_OK)
        return report_failure();
    clg_device_info chosen = {.size = sizeof chosen, .number = -1};
    clg_status choice = clg_device_find(args->options.device, &chosen);
    for (int i = 0; i < count; i++) {
        clg_device_info device = {.size = sizeof device};
        if (clg_device_get(i, &device) != CLG_OK)
            return report_failure();
        printf("%d: %s%s\n", i, device.name, i == chosen.number ? "  (default)" : "");
        printf("   %s %d:%d on %s, driver %s\n", device_type_name(device.type),
               device.platform_number, device.device_number, device.platform, device.driver);
        printf("   %u compute units, %.1f GiB, backend %s\n", device.compute_units,
               (double)device.memory_bytes / (1 << 30), device.backend);
        if (*device.problem)
            printf("   cannot be used: %s\n", device.problem);
    }
    return choice == CLG_OK ? EXIT_SUCCESS : report_failure();
}
