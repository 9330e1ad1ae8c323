#include "device/pinned.h"

#include <c10/util/llvmMathExtras.h>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

namespace clgems {
namespace {

struct PinnedBlock {
    clg_context *ctx;
    size_t bytes;
    std::vector<Event> transfers;
};

bool is_quiet(PinnedBlock &block) {
    auto &transfers = block.transfers;
    transfers.erase(
        std::remove_if(transfers.begin(), transfers.end(), std::mem_fn(&Event::is_done)),
        transfers.end());
    return transfers.empty();
}

// Pinned memory is slow to get, so blocks are kept. Their sizes are powers of two.
class PinnedAllocator final : public c10::Allocator {
  public:
    static PinnedAllocator &only() {
        static auto &allocator = *new PinnedAllocator;
        return allocator;
    }

    c10::DataPtr allocate(size_t bytes) override {
        if (bytes == 0)
            return {nullptr, c10::kCPU};
        bytes = c10::llvm::PowerOf2Ceil(std::max(bytes, least_bytes));
        void *host = reuse(bytes);
        host = host ? host : create(bytes);
        return {host, host, [](void *freed) { only().keep(freed); }, c10::kCPU};
    }

    void copy_data(void *to, const void *from, size_t count) const override {
        default_copy_data(to, from, count);
    }

    bool holds(const void *address) {
        const std::lock_guard lock(mutex_);
        return find(address) != nullptr;
    }

    void note_transfer(const void *address, Event transfer) {
        const std::lock_guard lock(mutex_);
        PinnedBlock &block = *find(address);
        is_quiet(block);
        block.transfers.push_back(std::move(transfer));
    }

    void trim() {
        const std::lock_guard lock(mutex_);
        for (auto &[bytes, hosts] : idle_) {
            for (; !hosts.empty(); hosts.pop_front()) {
                const auto block = blocks_.find(hosts.front());
                for (const Event &transfer : block->second.transfers)
                    transfer.wait();
                check(clg_free_host(block->second.ctx, hosts.front()));
                blocks_.erase(block);
            }
        }
    }

  private:
    static constexpr size_t least_bytes = 4096;

    PinnedBlock *find(const void *address) {
        const auto after = blocks_.upper_bound(address);
        if (after == blocks_.begin())
            return nullptr;
        auto &[start, block] = *std::prev(after);
        return address < static_cast<const char *>(start) + block.bytes ? &block : nullptr;
    }

    // The block that has been idle longest is the likeliest to have ended its transfers.
    void *reuse(size_t bytes) {
        const std::lock_guard lock(mutex_);
        std::deque<void *> &hosts = idle_[bytes];
        if (hosts.empty() || !is_quiet(blocks_.at(hosts.front())))
            return nullptr;
        void *host = hosts.front();
        hosts.pop_front();
        return host;
    }

    void *create(size_t bytes) {
        clg_context *ctx = context(-1);
        void *host = nullptr;
        if (clg_alloc_host(ctx, &host, bytes) != CLG_OK) {
            trim();
            check(clg_alloc_host(ctx, &host, bytes));
        }
        const std::lock_guard lock(mutex_);
        blocks_.emplace(host, PinnedBlock{ctx, bytes, {}});
        return host;
    }

    void keep(void *host) {
        const std::lock_guard lock(mutex_);
        idle_[blocks_.at(host).bytes].push_back(host);
    }

    std::mutex mutex_;
    std::map<const void *, PinnedBlock> blocks_;
    std::map<size_t, std::deque<void *>> idle_;
};

} // namespace

c10::Allocator *pinned_allocator() {
    return &PinnedAllocator::only();
}

bool is_pinned(const void *address) {
    return PinnedAllocator::only().holds(address);
}

void keep_pinned_until(const void *address, Event transfer) {
    PinnedAllocator::only().note_transfer(address, std::move(transfer));
}

void trim_pinned() {
    PinnedAllocator::only().trim();
}

} // namespace clgems
