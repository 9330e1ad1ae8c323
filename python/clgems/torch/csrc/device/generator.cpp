#include "device/generator.h"

#include <ATen/EmptyTensor.h>

#include <cstring>
#include <vector>

namespace clgems {
namespace {

class Generator final : public c10::GeneratorImpl {
  public:
    Generator(c10::DeviceIndex device, clg_generator state)
        : GeneratorImpl({c10::kPrivateUse1, device},
                        c10::DispatchKeySet(c10::DispatchKey::PrivateUse1)),
          state_(state) {
    }

    clg_generator *state() {
        return &state_;
    }

    void set_current_seed(uint64_t seed) override {
        state_ = {seed, 0};
    }

    uint64_t current_seed() const override {
        return state_.seed;
    }

    uint64_t seed() override {
        set_current_seed(c10::detail::getNonDeterministicRandom());
        return state_.seed;
    }

    void set_offset(uint64_t offset) override {
        state_.offset = offset;
    }

    uint64_t get_offset() const override {
        return state_.offset;
    }

    // Checkpoints hold these bytes: the seed, then the offset.
    c10::intrusive_ptr<c10::TensorImpl> get_state() const override {
        const at::TensorBase bytes = at::detail::empty_cpu({sizeof state_}, at::kByte);
        std::memcpy(bytes.mutable_data_ptr(), &state_, sizeof state_);
        return bytes.getIntrusivePtr();
    }

    void set_state(const c10::TensorImpl &bytes) override {
        at::detail::check_rng_state(bytes);
        TORCH_CHECK(bytes.numel() == sizeof state_, "the state of an opencl generator has ",
                    sizeof state_, " bytes, but this one has ", bytes.numel());
        std::memcpy(&state_, bytes.data(), sizeof state_);
    }

  private:
    GeneratorImpl *clone_impl() const override {
        return new Generator(device().index(), state_);
    }

    clg_generator state_;
};

} // namespace

at::Generator new_generator(c10::DeviceIndex device) {
    return at::make_generator<Generator>(device, clg_generator{c10::default_rng_seed_val, 0});
}

const at::Generator &default_generator(c10::DeviceIndex device) {
    static const auto &all = *[] {
        auto *made = new std::vector<at::Generator>;
        for (c10::DeviceIndex index = 0; index < most_devices; index++)
            made->emplace_back(new_generator(index)).seed();
        return made;
    }();
    return all.at(device);
}

Drawing::Drawing(const std::optional<at::Generator> &given, c10::Device device) {
    const at::Generator &generator =
        given && given->defined() ? *given : default_generator(device.index());
    TORCH_CHECK(generator.device().is_privateuseone(),
                "Expected a 'opencl' device type for generator but found '",
                generator.device().type(), "'");
    lock_ = std::unique_lock(generator.get<Generator>()->mutex_);
    state_ = generator.get<Generator>()->state();
}

} // namespace clgems
