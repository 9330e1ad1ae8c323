// PyTorch's storages, as buffers from the library's pool.
//
// PyTorch compares the addresses of storages and adds to them, but an OpenCL buffer has none. So
// each gets a made-up range of its own, in a part of the address space that is never mapped.
#pragma once

#include "device/devices.h"

#include <c10/core/Storage.h>

namespace clgems {

c10::Allocator *allocator();

// A storage that takes over the reference of a tensor which the library has allocated.
c10::Storage adopt_storage(clg_tensor &tensor, c10::Device device);

// The storage as a borrowed tensor of bytes.
clg_tensor bytes_of(const c10::Storage &storage);

c10::Device device_of_address(const void *address);

// Keeps as much of the contents as fits.
void resize_storage(const c10::Storage &storage, size_t bytes);

} // namespace clgems
