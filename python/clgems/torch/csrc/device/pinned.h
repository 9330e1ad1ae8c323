// Host memory that a device can read and write while the host goes on.
#pragma once

#include "device/event.h"

#include <c10/core/Allocator.h>

namespace clgems {

c10::Allocator *pinned_allocator();

bool is_pinned(const void *address);

// The pinned memory at that address will not be reused until the transfer is done.
void keep_pinned_until(const void *address, Event transfer);

// Gives idle pinned memory back to the driver.
void trim_pinned();

} // namespace clgems
