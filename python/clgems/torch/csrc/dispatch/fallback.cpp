#include "dispatch/fallback.h"

#include "dispatch/call.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/empty.h>
#include <torch/library.h>

#include <cstdlib>
#include <mutex>
#include <set>

namespace clgems {
namespace {

bool is_fallback_on() {
    const char *value = std::getenv("CLGEMS_TORCH_FALLBACK");
    return value && std::string_view(value) == "1";
}

bool is_first_time(const std::string &name) {
    static std::mutex mutex;
    static std::set<std::string> seen;
    const std::lock_guard lock(mutex);
    return seen.insert(name).second;
}

// The CPU's generator is seeded from the device's, so that seeds and saved states still hold.
at::Generator generator_for_cpu(const std::optional<at::Generator> &given, c10::Device device) {
    const at::Tensor seed = at::empty({}, at::device(device).dtype(at::kLong));
    return at::detail::createCPUGenerator(seed.random_(given).item<int64_t>());
}

void run_on_cpu(const c10::OperatorHandle &op, torch::jit::Stack *stack) {
    const size_t count = op.schema().arguments().size();
    const c10::Device device = device_of_call(op.schema(), torch::jit::last(*stack, count));
    const c10::DeviceGuard guard(device);
    if (const std::optional<int> position = op.schema().argumentIndexWithName("generator")) {
        c10::IValue &generator = torch::jit::peek(*stack, *position, count);
        generator = generator_for_cpu(generator.toOptional<at::Generator>(), device);
    }
    at::native::cpu_fallback(op, stack, /*error_on_views=*/true);
}

void missing(const c10::OperatorHandle &op, torch::jit::Stack *stack) {
    fall_back(op, stack, "");
}

} // namespace

void require_fallback(const c10::OperatorName &op, const std::string &where) {
    const std::string lack = c10::str(op, " is not implemented ", where, where.empty() ? "" : " ",
                                      "on the opencl device");
    // The CPU has no formulas. It would also lose the running statistics of these norms, whose
    // schemas do not say that they write them.
    for (const char *name :
         {"clgems::fused", "aten::native_batch_norm", "aten::batch_norm_update_stats"})
        TORCH_CHECK_NOT_IMPLEMENTED(op.name != name, lack);
    TORCH_CHECK_NOT_IMPLEMENTED(
        is_fallback_on(), lack,
        ". Set CLGEMS_TORCH_FALLBACK=1 to run it on the CPU, which is slow.");
    if (is_first_time(op.name)) {
        TORCH_WARN(lack, ", so it runs on the CPU.");
    }
}

void fall_back(const c10::OperatorHandle &op, torch::jit::Stack *stack, const std::string &where) {
    require_fallback(op.operator_name(), where);
    run_on_cpu(op, stack);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, library) {
    library.fallback(torch::CppFunction::makeFromBoxedFunction<missing>());
}

// PyTorch would pass these on to operators of other names, which the CPU does not have.
TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    for (const char *name : {"convolution", "_convolution", "convolution_backward"})
        library.impl(name, torch::CppFunction::makeFromBoxedFunction<missing>());
}

} // namespace clgems
