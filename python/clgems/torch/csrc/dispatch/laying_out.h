// Lets PyTorch's own code decide the shapes and strides of a call's results.
#pragma once

#include "dispatch/call.h"

#include <ATen/TensorIterator.h>
#include <torch/version.h>

// Until PyTorch 2.13, a tensor's dimensions could have names.
#if TORCH_VERSION_MAJOR == 2 && TORCH_VERSION_MINOR < 13
#define AND_NAMES , at::DimnameList
#define AND_NO_NAMES , at::DimnameList()
#else
#define AND_NAMES
#define AND_NO_NAMES
#endif

namespace clgems {

// A meta function's class, made to lay out the results of a call.
template <class Meta> class LayingOut final : public Meta {
  public:
    explicit LayingOut(Call &call) : call_(call) {
        for (size_t k = 0; k < call.signature().results; k++)
            results_[k] = call.given(k);
    }

    // A meta function may keep this reference, and expects to see the result there later.
    const at::Tensor &maybe_get_output(int64_t k) override {
        return results_[k];
    }

    void set_output_raw_strided(int64_t k, at::IntArrayRef sizes, at::IntArrayRef strides,
                                at::TensorOptions options AND_NAMES) override {
        const at::ScalarType type = options.dtype().toScalarType();
        const auto format = strides.empty() ? options.memory_format_opt() : std::nullopt;
        if (format == at::MemoryFormat::ChannelsLast)
            results_[k] = call_.lay_out(k, sizes, c10::get_channels_last_strides_2d(sizes), type);
        else if (format == at::MemoryFormat::ChannelsLast3d)
            results_[k] = call_.lay_out(k, sizes, c10::get_channels_last_strides_3d(sizes), type);
        else
            results_[k] = call_.lay_out(k, sizes, strides, type);
        if constexpr (std::is_base_of_v<at::TensorIteratorBase, Meta>)
            Meta::set_output_raw_strided(k, sizes, strides, options AND_NO_NAMES);
    }

    // The library writes with any strides, so it needs no more than the hint.
    void set_output_strided(int64_t k, at::IntArrayRef sizes, at::IntArrayRef strides,
                            at::TensorOptions options AND_NAMES) override {
        set_output_raw_strided(k, sizes, strides, options AND_NO_NAMES);
    }

  private:
    Call &call_;
    std::array<at::Tensor, Call::most_outputs> results_;
};

} // namespace clgems
