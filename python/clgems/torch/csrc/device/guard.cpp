// The current device, streams and events. A device has one queue, so all its streams are that one.
#include "device/event.h"

#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <chrono>

namespace clgems {
namespace {

struct Recorded {
    Event event;
    c10::DeviceIndex device;
    std::chrono::steady_clock::time_point time;
};

const Recorded &recorded(void *event) {
    return *static_cast<Recorded *>(event);
}

c10::Stream only_stream(c10::Device device) {
    return c10::Stream(c10::Stream::DEFAULT, device_at(device.index()));
}

struct Guard final : c10::impl::DeviceGuardImplInterface {
    c10::DeviceType type() const override {
        return c10::kPrivateUse1;
    }

    c10::DeviceIndex deviceCount() const noexcept override {
        return device_count();
    }

    c10::Device getDevice() const override {
        return {c10::kPrivateUse1, current_index()};
    }

    void setDevice(c10::Device device) const override {
        current_index() = device_at(device.index()).index();
    }

    void uncheckedSetDevice(c10::Device device) const noexcept override {
        current_index() = device.index();
    }

    c10::Device exchangeDevice(c10::Device device) const override {
        const c10::Device old = getDevice();
        setDevice(device);
        return old;
    }

    void synchronizeDevice(c10::DeviceIndex device) const override {
        synchronize(device);
    }

    c10::Stream getStream(c10::Device device) const override {
        return only_stream(device);
    }

    c10::Stream getDefaultStream(c10::Device device) const override {
        return only_stream(device);
    }

    c10::Stream getNewStream(c10::Device device, int) const override {
        return only_stream(device);
    }

    c10::Stream getStreamFromGlobalPool(c10::Device device, bool) const override {
        return only_stream(device);
    }

    c10::Stream exchangeStream(c10::Stream stream) const override {
        return only_stream(stream.device());
    }

    // OpenCL tells only of events, and a new one is not done at once even on an idle queue.
    bool queryStream(const c10::Stream &stream) const override {
        synchronize(stream.device_index());
        return true;
    }

    void synchronizeStream(const c10::Stream &stream) const override {
        synchronize(stream.device_index());
    }

    // A queue keeps no times unless it was made to, which slows every call. So an event that is
    // timed waits for the device, and reads the host's clock.
    void record(void **event, const c10::Stream &stream, c10::DeviceIndex,
                c10::EventFlag flag) const override {
        Event reached = Event::record(stream.device_index());
        if (flag == c10::EventFlag::BACKEND_DEFAULT)
            reached.wait();
        destroyEvent(*event, stream.device_index());
        *event = new Recorded{std::move(reached), stream.device_index(),
                              std::chrono::steady_clock::now()};
    }

    void destroyEvent(void *event, c10::DeviceIndex) const noexcept override {
        delete static_cast<Recorded *>(event);
    }

    // One device's queue cannot wait for another's event, so the host does.
    void block(void *event, const c10::Stream &stream) const override {
        if (event && recorded(event).device != stream.device_index())
            recorded(event).event.wait();
    }

    bool queryEvent(void *event) const override {
        return !event || recorded(event).event.is_done();
    }

    // The host reads results after this, and only a wait for all work tells of a bad index.
    void synchronizeEvent(void *event) const override {
        if (event)
            synchronize(recorded(event).device);
    }

    double elapsedTime(void *start, void *end, c10::DeviceIndex) const override {
        TORCH_CHECK(start && end, "Both events must be recorded before calculating elapsed time.");
        return std::chrono::duration<double, std::milli>(recorded(end).time - recorded(start).time)
            .count();
    }
};

C10_REGISTER_GUARD_IMPL(PrivateUse1, Guard);

} // namespace
} // namespace clgems
