#include "device/devices.h"

#include <ATen/Context.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <iostream>
#include <mutex>
#include <string>
#include <unistd.h>
#include <vector>

namespace clgems {
namespace {

struct Devices {
    std::vector<clg_device_info> list;
    std::string problem; // why there are none
};

// The one that the library would choose comes first, then other GPUs, then the rest.
Devices find_devices() {
    clg_device_info info{};
    info.size = sizeof info;
    int count = 0;
    if (clg_device_find(nullptr, &info) != CLG_OK || clg_device_count(&count) != CLG_OK)
        return {{}, clg_last_error()};
    std::vector<clg_device_info> list{info};
    for (int number = 0; number < count; number++)
        if (clg_device_get(number, &info) == CLG_OK && !*info.problem && info.id != list[0].id)
            list.push_back(info);
    std::stable_partition(list.begin() + 1, list.end(), [](const clg_device_info &device) {
        return (device.type & CL_DEVICE_TYPE_GPU) != 0;
    });
    list.resize(std::min<size_t>(list.size(), most_devices));
    return {list, ""};
}

const Devices &devices() {
    static const Devices &found = *new Devices(find_devices());
    return found;
}

// Contexts are never closed, since tensors may outlive any point at which that could be done.
struct Opened {
    std::atomic<clg_context *> ctx;
    bool always_deterministic; // by CLGEMS_DETERMINISTIC
    bool has_float64;
};
std::array<Opened, most_devices> opened;

void tell_of_compiling(void *) {
    static std::atomic<bool> told;
    if (!told.exchange(true) && isatty(STDERR_FILENO))
        std::cerr << "clgems: compiling kernels, which takes a moment each at first use\n";
}

bool is_switched_on(const clg_context *ctx, std::string_view name) {
    clg_parameter parameter{};
    parameter.size = sizeof parameter;
    for (int number = 0; number < clg_parameter_count(); number++)
        if (clg_get_parameter(ctx, number, &parameter) == CLG_OK && parameter.name == name)
            return std::string_view(parameter.value) != "off";
    return false;
}

clg_context *open_context(c10::DeviceIndex index) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    clg_context *ctx = opened[index].ctx;
    if (ctx)
        return ctx;
    const std::string number = std::to_string(device_info(index).number);
    clg_options options{};
    options.size = sizeof options;
    options.device = number.c_str();
    options.compiling = tell_of_compiling;
    check(clg_open(&ctx, &options));
    opened[index].always_deterministic = clg_is_deterministic(ctx);
    opened[index].has_float64 = is_switched_on(ctx, "device.float64");
    return opened[index].ctx = ctx;
}

} // namespace

void fail(clg_status status, clg_context *ctx) {
    const std::string message = clg_last_error();
    // The library would report it at every wait from now on, but a program that catches it goes on.
    if (status == CLG_ERROR_INDEX && ctx)
        clg_clear_error(ctx);
    TORCH_CHECK_INDEX(status != CLG_ERROR_INDEX, message);
    TORCH_CHECK_WITH(OutOfMemoryError, status != CLG_ERROR_MEMORY, "OpenCL out of memory. ",
                     message);
    TORCH_CHECK(false, message);
}

c10::DeviceIndex device_count() noexcept {
    return static_cast<c10::DeviceIndex>(devices().list.size());
}

const clg_device_info &device_info(c10::DeviceIndex index) {
    return devices().list[device_at(index).index()];
}

c10::DeviceIndex &current_index() noexcept {
    thread_local c10::DeviceIndex index = 0;
    return index;
}

c10::Device device_at(c10::DeviceIndex index) {
    index = index < 0 ? current_index() : index;
    TORCH_CHECK(device_count() > 0, "there is no opencl device: ", devices().problem);
    TORCH_CHECK(index < device_count(), "there is no device opencl:", +index,
                "; the last is opencl:", device_count() - 1);
    return {c10::kPrivateUse1, index};
}

clg_context *context(c10::DeviceIndex index) {
    index = device_at(index).index();
    clg_context *ctx = opened[index].ctx;
    ctx = ctx ? ctx : open_context(index);
    const bool wanted =
        opened[index].always_deterministic || at::globalContext().deterministicAlgorithms();
    if (wanted != clg_is_deterministic(ctx))
        clg_set_deterministic(ctx, wanted);
    return ctx;
}

clg_context *context_if_open(c10::DeviceIndex index) noexcept {
    return index >= 0 && index < most_devices ? opened[index].ctx.load() : nullptr;
}

bool has_float64(c10::DeviceIndex index) {
    context(index);
    return opened[device_at(index).index()].has_float64;
}

void synchronize(c10::DeviceIndex index) {
    if (clg_context *ctx = context_if_open(device_at(index).index()))
        check(clg_sync(ctx), ctx);
}

} // namespace clgems
