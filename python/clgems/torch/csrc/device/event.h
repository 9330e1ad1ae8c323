// A point in a device's queue.
#pragma once

#include "device/devices.h"

#include <memory>

namespace clgems {

class Event {
  public:
    // Takes over the reference. A null event is done.
    explicit Event(cl_event event) : event_(event, clReleaseEvent) {
    }

    // One that is done once all work that has been queued is.
    static Event record(c10::DeviceIndex device) {
        cl_event event = nullptr;
        check(clg_record_event(context(device), &event));
        return Event(event);
    }

    // A command that failed is done too. The next wait for its device reports it.
    bool is_done() const {
        cl_int state = CL_COMPLETE;
        if (event_)
            clGetEventInfo(event_.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state,
                           nullptr);
        return state <= CL_COMPLETE;
    }

    void wait() const {
        cl_event event = event_.get();
        const cl_int code = event ? clWaitForEvents(1, &event) : CL_SUCCESS;
        TORCH_CHECK(code == CL_SUCCESS, "clWaitForEvents failed with the code ", code);
    }

  private:
    std::unique_ptr<std::remove_pointer_t<cl_event>, decltype(&clReleaseEvent)> event_;
};

} // namespace clgems
