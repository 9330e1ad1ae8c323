// What PyTorch asks of a device, and what torch.opencl asks beyond that.
#include "device/allocator.h"
#include "device/generator.h"
#include "device/pinned.h"

#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <torch/library.h>

namespace clgems {
namespace {

struct Hooks final : at::PrivateUse1HooksInterface {
    bool isBuilt() const override {
        return true;
    }

    bool isAvailable() const override {
        return device_count() > 0;
    }

    bool hasPrimaryContext(c10::DeviceIndex device) const override {
        return context_if_open(device) != nullptr;
    }

    c10::DeviceIndex deviceCount() const override {
        return device_count();
    }

    c10::DeviceIndex getCurrentDevice() const override {
        return current_index();
    }

    void setCurrentDevice(c10::DeviceIndex device) const override {
        exchangeDevice(device);
    }

    c10::DeviceIndex exchangeDevice(c10::DeviceIndex device) const override {
        return std::exchange(current_index(), device_at(device).index());
    }

    c10::DeviceIndex maybeExchangeDevice(c10::DeviceIndex device) const override {
        return exchangeDevice(device);
    }

    const at::Generator &getDefaultGenerator(c10::DeviceIndex device) const override {
        return default_generator(device_at(device).index());
    }

    at::Generator getNewGenerator(c10::DeviceIndex device) const override {
        return new_generator(device_at(device).index());
    }

    at::Device getDeviceFromPtr(void *address) const override {
        return device_of_address(address);
    }

    bool isPinnedPtr(const void *address) const override {
        return is_pinned(address);
    }

    c10::Allocator *getPinnedMemoryAllocator() const override {
        return pinned_allocator();
    }

    void resizePrivateUse1Bytes(const c10::Storage &storage, size_t bytes) const override {
        resize_storage(storage, bytes);
    }
};

std::vector<at::Generator> default_generators() {
    std::vector<at::Generator> all;
    for (c10::DeviceIndex device = 0; device < most_devices; device++)
        all.push_back(default_generator(device));
    return all;
}

// Those of the library's list, by index.
std::vector<int64_t> device_numbers() {
    std::vector<int64_t> numbers;
    for (c10::DeviceIndex device = 0; device < device_count(); device++)
        numbers.push_back(device_info(device).number);
    return numbers;
}

std::vector<int64_t> open_devices() {
    std::vector<int64_t> open;
    for (c10::DeviceIndex device = 0; device < most_devices; device++)
        if (context_if_open(device))
            open.push_back(device);
    return open;
}

} // namespace

TORCH_LIBRARY_FRAGMENT(clgems, library) {
    c10::SetAllocator(c10::kPrivateUse1, allocator());
    at::RegisterPrivateUse1HooksInterface(new Hooks);
    library.def("default_generators", default_generators);
    library.def("device_numbers", device_numbers);
    library.def("require_device", [](int64_t index) {
        return int64_t{
            device_at(static_cast<c10::DeviceIndex>(std::clamp<int64_t>(index, -1, INT8_MAX)))
                .index()};
    });
    library.def("open_devices", open_devices);
}

} // namespace clgems
