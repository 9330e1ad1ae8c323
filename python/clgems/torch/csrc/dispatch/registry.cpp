#include "dispatch/registry.h"

#include "dispatch/fallback.h"

#include <algorithm>
#include <unordered_map>

namespace clgems {
namespace {

class BoxedKernel final : public c10::OperatorKernel {
  public:
    BoxedKernel(const c10::FunctionSchema &schema, Kernel kernel)
        : signature_(signature_of(schema)), kernel_(std::move(kernel)) {
    }

    void operator()(const c10::OperatorHandle &op, c10::DispatchKeySet, torch::jit::Stack *stack) {
        try {
            Call call(op, signature_, *stack);
            if (kernel_.formula)
                prepare_pointwise(call, *kernel_.formula, kernel_.meta);
            else if (kernel_.meta)
                kernel_.meta(call);
            kernel_.run(call);
            call.finish();
        } catch (const Unsupported &unsupported) {
            fall_back(op, stack, unsupported.what());
        }
    }

  private:
    Signature signature_;
    Kernel kernel_;
};

c10::OperatorHandle handle_of(const c10::OperatorName &name) {
    return c10::Dispatcher::singleton().findSchemaOrThrow(name.name.c_str(),
                                                          name.overload_name.c_str());
}

BoxedFunction as_function(const c10::FunctionSchema &schema, const Kernel &kernel) {
    const c10::OperatorHandle op = handle_of(schema.operator_name());
    const auto boxed = std::make_shared<BoxedKernel>(schema, kernel);
    return [op, boxed](torch::jit::Stack stack) {
        (*boxed)(op, {}, &stack);
        return std::move(stack[0]).toTensor();
    };
}

bool is_form_of(const c10::FunctionSchema &functional, const c10::FunctionSchema &other) {
    const Signature form = signature_of(other);
    const auto &arguments = functional.arguments();
    return (form.is_in_place || form.has_out) && form.inputs == arguments.size() &&
           std::equal(arguments.begin(), arguments.end(), other.arguments().begin(),
                      [](const c10::Argument &a, const c10::Argument &b) {
                          return *a.type() == *b.type();
                      });
}

} // namespace

const std::vector<const c10::FunctionSchema *> &overloads_of(const std::string &name) {
    static auto all = [] {
        std::unordered_map<std::string, std::vector<const c10::FunctionSchema *>> by_name;
        for (const c10::OperatorName &each : c10::Dispatcher::singleton().getAllOpNames())
            if (const auto op = c10::Dispatcher::singleton().findSchema(each))
                by_name[each.name].push_back(&op->schema());
        return by_name;
    }();
    return all[name];
}

void add_only(torch::Library &library, const c10::FunctionSchema &schema, const Kernel &kernel) {
    std::optional<torch::CppFunction> function;
    if (kernel.shortcut)
        function = with_shortcut(schema, kernel.shortcut, as_function(schema, kernel));
    if (!function)
        function =
            torch::CppFunction::makeFromBoxedFunctor(std::make_unique<BoxedKernel>(schema, kernel));
    library.impl(c10::toString(schema.operator_name()).c_str(), std::move(*function));
}

void add(torch::Library &library, const std::string &overload, const Kernel &kernel) {
    const size_t dot = overload.find('.');
    const std::string name = "aten::" + overload.substr(0, dot), suffix = overload.substr(dot + 1);
    const auto op =
        c10::Dispatcher::singleton().findSchema({name, suffix == "default" ? "" : suffix});
    if (!op)
        return;
    add_only(library, op->schema(), kernel);
    if (op->schema().is_mutable())
        return;
    // Autograd would be lost for a form that PyTorch composes of other operators above it.
    for (const std::string &relative : {name, name + "_"})
        for (const c10::FunctionSchema *other : overloads_of(relative))
            if (is_form_of(op->schema(), *other) &&
                !handle_of(other->operator_name())
                     .hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd))
                add_only(library, *other, kernel);
}

} // namespace clgems
