/* The public descriptions of devices, which name the backend that each would get. */
#include "base/sized.h"
#include "config/backend.h"

static clg_status describe(clgi_device *device, clg_device_info *info) {
    CLGI_TRY(clgi_detect_backend(device, device->info.backend, sizeof device->info.backend));
    return clgi_fill_sized("info", info, &device->info, sizeof device->info);
}

clg_status clg_device_find(const char *selector, clg_device_info *info) {
    clgi_device device;
    clg_status status = clgi_select_device(selector, &device);
    return clgi_error_in("device_find", status == CLG_OK ? describe(&device, info) : status);
}

clg_status clg_device_get(int number, clg_device_info *info) {
    clgi_device device;
    clg_status status = clgi_numbered_device(number, &device);
    return clgi_error_in("device_get", status == CLG_OK ? describe(&device, info) : status);
}
