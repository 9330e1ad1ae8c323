// torch.Generator, as the library's seed and offset.
#pragma once

#include "device/devices.h"

#include <ATen/core/Generator.h>

namespace clgems {

at::Generator new_generator(c10::DeviceIndex device);

// Any index below most_devices has one, so that seeding need not look for devices.
const at::Generator &default_generator(c10::DeviceIndex device);

// Holds a generator's lock for as long as a call draws from it.
class Drawing {
  public:
    // Without a generator, it takes the device's default one.
    Drawing(const std::optional<at::Generator> &given, c10::Device device);

    operator clg_generator *() const {
        return state_;
    }

  private:
    std::unique_lock<std::mutex> lock_;
    clg_generator *state_;
};

} // namespace clgems
