// Which OpenCL device each index stands for, its context, and the library's errors as exceptions.
#pragma once

#include <c10/core/Device.h>
#include <clgems/clgems.h>

namespace clgems {

constexpr c10::DeviceIndex most_devices = 16;

// Throws the exception that PyTorch's users expect for the library's last error.
[[noreturn]] void fail(clg_status status, clg_context *ctx = nullptr);

inline void check(clg_status status, clg_context *ctx = nullptr) {
    if (status != CLG_OK)
        fail(status, ctx);
}

c10::DeviceIndex device_count() noexcept;
const clg_device_info &device_info(c10::DeviceIndex index);

// Each thread has its own. An index of -1 stands for it everywhere.
c10::DeviceIndex &current_index() noexcept;
// The device with that index, which must exist.
c10::Device device_at(c10::DeviceIndex index);

// It is opened at first use, and follows PyTorch's deterministic mode.
clg_context *context(c10::DeviceIndex index);
// The same, but null for a device that has not been used.
clg_context *context_if_open(c10::DeviceIndex index) noexcept;

bool has_float64(c10::DeviceIndex index);

// Waits for the device, and throws if any of its work met a bad index.
void synchronize(c10::DeviceIndex index);

} // namespace clgems
