#include "device/allocator.h"

#include "device/pinned.h"

#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/DeviceGuard.h>
#include <c10/util/FunctionRef.h>

#include <array>
#include <mutex>
#include <vector>

namespace clgems {
namespace {

using c10::CachingDeviceAllocator::DeviceStats;

// An address is the first one, plus a block's slot and a place within that block.
constexpr uintptr_t first_address = uintptr_t{1} << 62;
constexpr int place_bits = 40;
constexpr size_t most_slots = first_address >> place_bits;

struct Block {
    cl_mem buffer; // null in a free slot
    void *owner;
    size_t bytes;
    c10::DeviceIndex device;
};

// The blocks in use, by their addresses. Those are all that PyTorch keeps when it pickles, slices
// or lazily clones a storage.
struct Ledger {
    std::mutex mutex;
    std::vector<Block> slots;
    std::vector<size_t> free_slots;
    std::array<DeviceStats, most_devices> stats;
};

// Never destroyed, since tensors may be freed while the process exits.
Ledger &ledger() {
    static Ledger &only = *new Ledger;
    return only;
}

// The pool may change with any call. It is looked at when it is likely to be at its largest.
void note_pool(DeviceStats &stats, c10::DeviceIndex device) {
    clg_counters pool{};
    pool.size = sizeof pool;
    if (clg_get_counters(context_if_open(device), &pool) != CLG_OK)
        return;
    auto &reserved = stats.reserved_bytes[0];
    reserved.current = static_cast<int64_t>(pool.pool_used_bytes + pool.pool_idle_bytes);
    reserved.peak = std::max(reserved.peak, reserved.current);
    stats.num_device_alloc = static_cast<int64_t>(pool.pool_allocations);
}

size_t slot_of(const void *address) {
    return (reinterpret_cast<uintptr_t>(address) - first_address) >> place_bits;
}

Block block_at(const void *address) {
    const size_t slot = slot_of(address);
    const std::lock_guard lock(ledger().mutex);
    TORCH_CHECK(slot < ledger().slots.size() && ledger().slots[slot].buffer, address,
                " is not the address of a live tensor on an opencl device");
    return ledger().slots[slot];
}

clg_tensor bytes_in(const Block &block, const void *address, size_t count) {
    clg_tensor bytes{};
    bytes.buffer = block.buffer;
    bytes.owner = block.owner;
    bytes.dtype = CLG_UINT8;
    bytes.offset = reinterpret_cast<intptr_t>(address) & ((int64_t{1} << place_bits) - 1);
    bytes.rank = 1;
    bytes.shape[0] = static_cast<int64_t>(count);
    bytes.strides[0] = 1;
    return bytes;
}

void free_block(void *address) {
    std::unique_lock lock(ledger().mutex);
    const Block block = std::exchange(ledger().slots[slot_of(address)], {});
    ledger().free_slots.push_back(slot_of(address));
    ledger().stats[block.device].allocation[0].decrease(1);
    ledger().stats[block.device].allocated_bytes[0].decrease(block.bytes);
    lock.unlock();
    clg_tensor bytes = bytes_in(block, address, block.bytes);
    clg_release(&bytes);
}

// Takes over the tensor's reference.
c10::DataPtr enter(clg_tensor &tensor, size_t bytes, c10::Device device) {
    if (bytes == 0)
        return {nullptr, device};
    Ledger &all = ledger();
    const std::lock_guard lock(all.mutex);
    if (all.free_slots.empty() && all.slots.size() < most_slots) {
        all.free_slots.push_back(all.slots.size());
        all.slots.emplace_back();
    }
    if (all.free_slots.empty() || bytes >> place_bits) {
        clg_release(&tensor);
        TORCH_CHECK_WITH(OutOfMemoryError, false, "OpenCL out of memory. There may be ", most_slots,
                         " tensors at once, each of under 1 TiB");
    }
    const size_t slot = all.free_slots.back();
    all.free_slots.pop_back();
    all.slots[slot] = {tensor.buffer, tensor.owner, bytes, device.index()};
    tensor = {};
    DeviceStats &stats = all.stats[device.index()];
    const bool is_new_peak = stats.allocated_bytes[0].current + static_cast<int64_t>(bytes) >
                             stats.allocated_bytes[0].peak;
    stats.allocation[0].increase(1);
    stats.allocated_bytes[0].increase(bytes);
    if (is_new_peak)
        note_pool(stats, device.index());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
    void *address = reinterpret_cast<void *>(first_address + (slot << place_bits));
    return {address, address, free_block, device};
}

struct Allocator final : c10::DeviceAllocator {
    c10::DataPtr allocate(size_t bytes) override {
        const c10::Device device = device_at(-1);
        const auto size = static_cast<int64_t>(bytes);
        clg_tensor tensor;
        check(clg_empty(context(device.index()), &tensor, CLG_UINT8, 1, &size));
        return enter(tensor, bytes, device);
    }

    void copy_data(void *to, const void *from, size_t count) const override {
        if (count == 0)
            return;
        const Block block = block_at(to);
        clg_tensor target = bytes_in(block, to, count);
        const clg_tensor source = bytes_in(block_at(from), from, count);
        check(clg_copy(context(block.device), &target, &source));
    }

    bool initialized() override {
        return true;
    }

    void emptyCache(c10::MempoolId_t) override {
        for (c10::DeviceIndex device = 0; device < most_devices; device++) {
            if (clg_context *ctx = context_if_open(device)) {
                with_stats(device, [](DeviceStats &) {}); // notes the peak
                clg_trim(ctx);
            }
        }
        trim_pinned();
    }

    // A device has one queue, in order, so memory is never reused too early.
    void recordStream(const c10::DataPtr &, c10::Stream) override {
    }

    DeviceStats getDeviceStats(c10::DeviceIndex device) override {
        DeviceStats copy;
        with_stats(device, [&](DeviceStats &stats) { copy = stats; });
        return copy;
    }

    void resetAccumulatedStats(c10::DeviceIndex device) override {
        with_stats(device, [](DeviceStats &stats) {
            stats.allocation[0].reset_accumulated();
            stats.allocated_bytes[0].reset_accumulated();
        });
    }

    void resetPeakStats(c10::DeviceIndex device) override {
        with_stats(device, [](DeviceStats &stats) {
            stats.allocation[0].reset_peak();
            stats.allocated_bytes[0].reset_peak();
            stats.reserved_bytes[0].reset_peak();
        });
    }

    // OpenCL does not tell what other programs hold.
    std::pair<size_t, size_t> getMemoryInfo(c10::DeviceIndex device) override {
        const size_t total = device_info(device).memory_bytes;
        const size_t reserved = getDeviceStats(device).reserved_bytes[0].current;
        return {total - std::min(reserved, total), total};
    }

  private:
    static void with_stats(c10::DeviceIndex device, c10::function_ref<void(DeviceStats &)> use) {
        device = device_at(device).index();
        const std::lock_guard lock(ledger().mutex);
        note_pool(ledger().stats[device], device);
        use(ledger().stats[device]);
    }
};

} // namespace

c10::Allocator *allocator() {
    static auto *only = new Allocator;
    return only;
}

c10::Storage adopt_storage(clg_tensor &tensor, c10::Device device) {
    const size_t bytes = clg_numel(&tensor) * clg_dtype_size(tensor.dtype);
    return {c10::Storage::use_byte_size_t(), bytes, enter(tensor, bytes, device), allocator(),
            /*resizable=*/true};
}

clg_tensor bytes_of(const c10::Storage &storage) {
    const void *address = storage.data();
    return bytes_in(address ? block_at(address) : Block{}, address, storage.nbytes());
}

c10::Device device_of_address(const void *address) {
    return device_at(address ? block_at(address).device : -1);
}

void resize_storage(const c10::Storage &storage, size_t bytes) {
    TORCH_CHECK(storage.resizable(), "Trying to resize storage that is not resizable");
    const c10::DeviceGuard guard(storage.device());
    c10::DataPtr fresh = allocator()->allocate(bytes);
    if (storage.data())
        allocator()->copy_data(fresh.get(), storage.data(), std::min(bytes, storage.nbytes()));
    storage.set_data_ptr_noswap(std::move(fresh));
    storage.set_nbytes(bytes);
}

} // namespace clgems
