// One call of an operator: its arguments as the library takes them, and its results.
//
// A kernel is written once, for the functional form. The call hides whether a result is a new
// tensor, the first argument or an `out`.
#pragma once

#include "device/generator.h"
#include "dispatch/tensors.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/core/stack.h>
#include <c10/core/DeviceGuard.h>

#include <array>
#include <string_view>
#include <variant>

namespace clgems {

// What a call needs of its schema, worked out once.
struct Signature {
    size_t inputs; // the arguments before any `out`
    size_t results;
    bool is_in_place;
    bool has_out;
    std::optional<size_t> mask; // the argument that says which results are wanted
};

Signature signature_of(const c10::FunctionSchema &schema);

// That of the first tensor on an opencl device.
c10::Device device_of_call(const c10::FunctionSchema &schema, c10::ArrayRef<c10::IValue> values);

// Each of these lasts for the expression that it stands in.
struct Operand {
    clg_tensor view;

    operator const clg_tensor *() const {
        return view.dtype == CLG_NONE ? nullptr : &view;
    }
};

template <class T> class List : public c10::SmallVector<T, 6> {
  public:
    using c10::SmallVector<T, 6>::SmallVector;

    int count() const {
        return static_cast<int>(this->size());
    }
};

// Tensors of which some may be absent.
struct Indices {
    std::vector<Operand> views;
    std::vector<const clg_tensor *> pointers;

    int count() const {
        return static_cast<int>(pointers.size());
    }
    const clg_tensor *const *data() const {
        return pointers.data();
    }
};

class Call {
  public:
    // An argument's position in the schema, or its name. One that this overload lacks is None.
    using Key = std::variant<int, std::string_view>;
    static constexpr size_t most_outputs = 4;

    Call(const c10::OperatorHandle &op, const Signature &signature, torch::jit::Stack &stack);
    Call(const Call &) = delete;
    Call &operator=(const Call &) = delete;
    ~Call();

    clg_context *ctx() const {
        return ctx_;
    }
    c10::Device device() const {
        return device_;
    }
    const Signature &signature() const {
        return signature_;
    }
    const c10::FunctionSchema &schema() const {
        return op_.schema();
    }

    // The arguments, as PyTorch gave them.
    const c10::IValue &operator[](Key key) const;
    // Whether it is neither None nor an undefined tensor.
    bool has(Key key) const;
    void replace(Key key, c10::IValue value);

    // The arguments, for the library. An absent one is NULL, empty, false or zeroed.
    Operand tensor(Key key);
    Operand updated(Key key); // a tensor that is written, though it is no result
    Operand operand(Key key); // a tensor or a number
    List<clg_tensor> tensors(Key key);
    Indices indices(Key key);
    List<int64_t> integers(Key key) const; // also of one integer, and of a tensor's shape
    int64_t integer(Key key, int64_t absent = 0) const;
    bool flag(Key key, bool absent = false) const;
    clg_scalar scalar(Key key, clg_scalar absent = {}) const; // also of a tensor, which waits
    clg_dtype dtype(Key key) const; // also of a tensor; if absent, of any `out`
    int choice(Key key, std::initializer_list<std::string_view> names) const;
    Drawing generator(Key key) const;

    clg_tensor as_operand(const c10::IValue &value) const;

    // Throws unless a tensor is on the call's device.
    void require_here(const at::Tensor &tensor) const;
    // Throws Unsupported unless the tensor has a floating-point dtype.
    void require_floats(Key key) const;

    bool is_wanted(size_t k) const;
    // The tensor that the caller gave for a result, or else an undefined one.
    const at::Tensor &given(size_t k) const;
    // Allocates a result with this layout, or checks and resizes the one that was given.
    const at::Tensor &lay_out(size_t k, at::IntArrayRef sizes, at::IntArrayRef strides,
                              at::ScalarType type);
    // A result for the library: as it was laid out, else for it to allocate, or NULL if unwanted.
    clg_tensor *out(size_t k);
    // A result that no function of the library writes.
    void set_result(size_t k, c10::IValue value);

    // Takes the status of the library's function.
    void check(clg_status status) const;
    // Leaves the whole call to PyTorch's own composition of other operators.
    void compose();
    // Puts the results on the stack, in place of the arguments.
    void finish();

  private:
    c10::IValue *find(Key key) const;
    bool has_floats() const;
    at::Scalar fitted(const at::Scalar &number) const;
    at::Tensor here(const at::Tensor &tensor);
    void deliver(size_t k);

    const c10::OperatorHandle &op_;
    const Signature &signature_;
    torch::jit::Stack &stack_;
    c10::IValue *arguments_;
    c10::Device device_;
    c10::DeviceGuard guard_;
    clg_context *ctx_;
    c10::SmallVector<c10::IValue, most_outputs> results_;
    std::array<clg_tensor, most_outputs> outputs_;
    std::array<bool, most_outputs> library_allocates_{};
    std::vector<c10::IValue> replaced_;
    std::vector<at::Tensor> uploads_;
    bool is_composed_ = false;
};

} // namespace clgems
