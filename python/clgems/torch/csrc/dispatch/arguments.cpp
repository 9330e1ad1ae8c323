// A call's arguments.
#include "dispatch/call.h"

#include <ATen/ops/scalar_tensor.h>

#include <algorithm>

namespace clgems {

c10::IValue *Call::find(Key key) const {
    if (const int *position = std::get_if<int>(&key))
        return static_cast<size_t>(*position) < signature_.inputs ? arguments_ + *position
                                                                  : nullptr;
    const std::optional<int> position =
        schema().argumentIndexWithName(std::get<std::string_view>(key));
    return position ? arguments_ + *position : nullptr;
}

const c10::IValue &Call::operator[](Key key) const {
    static const c10::IValue none;
    const c10::IValue *value = find(key);
    return value ? *value : none;
}

bool Call::has(Key key) const {
    const c10::IValue &value = (*this)[key];
    return value.isTensor() ? value.toTensor().defined() : !value.isNone();
}

// The stack keeps the caller's arguments, in case the call falls back.
void Call::replace(Key key, c10::IValue value) {
    if (replaced_.empty())
        replaced_.assign(arguments_, arguments_ + schema().arguments().size());
    arguments_ = replaced_.data();
    *find(key) = std::move(value);
}

void Call::require_here(const at::Tensor &tensor) const {
    TORCH_CHECK(tensor.device() == device_,
                "Expected all tensors to be on the same device, but found at least two devices, ",
                device_, " and ", tensor.device(), "! (in ", schema().name(), ")");
}

void Call::require_floats(Key key) const {
    const at::ScalarType type = (*this)[key].toTensor().scalar_type();
    if (!at::isFloatingType(type))
        throw Unsupported(c10::str("for ", type));
}

at::Tensor Call::here(const at::Tensor &tensor) {
    return tensor.device() == device_ ? tensor : uploads_.emplace_back(tensor.to(device_));
}

Operand Call::tensor(Key key) {
    if (!has(key))
        return {};
    const at::Tensor &given = (*this)[key].toTensor();
    if (is_host_scalar(given))
        return {describe(here(given))};
    require_here(given);
    return {describe(given)};
}

Operand Call::updated(Key key) {
    if (!has(key))
        return {};
    require_here((*this)[key].toTensor());
    return {describe_for_writing((*this)[key].toTensor())};
}

bool Call::has_floats() const {
    return std::any_of(arguments_, arguments_ + signature_.inputs, [](const c10::IValue &value) {
        return value.isTensor() && value.toTensor().is_floating_point();
    });
}

// The library has no integers beyond int64, but beside floats they need not stay whole.
at::Scalar Call::fitted(const at::Scalar &number) const {
    return number.type() == at::kUInt64 && has_floats() ? at::Scalar(number.toDouble()) : number;
}

Operand Call::operand(Key key) {
    // Beside integers, the library would make a number float32.
    const c10::IValue &value = (*this)[key];
    if (value.isDouble() && c10::get_default_dtype_as_scalartype() == at::kDouble && !has_floats())
        return {describe(here(at::scalar_tensor(value.toDouble())))};
    return has(key) ? Operand{as_operand(value)} : Operand{};
}

clg_tensor Call::as_operand(const c10::IValue &value) const {
    if (!value.isTensor())
        return number_of(fitted(value.toScalar()));
    const at::Tensor &tensor = value.toTensor();
    if (is_host_scalar(tensor))
        return number_of(fitted(value_on_host(tensor)));
    require_here(tensor);
    return describe(tensor);
}

List<clg_tensor> Call::tensors(Key key) {
    List<clg_tensor> views;
    for (const c10::IValue &member : (*this)[key].toListRef()) {
        require_here(member.toTensor());
        views.push_back(describe(member.toTensor()));
    }
    return views;
}

// PyTorch lets indices lie on the host.
Indices Call::indices(Key key) {
    Indices list;
    for (const c10::IValue &member : (*this)[key].toListRef()) {
        const bool is_given = member.isTensor() && member.toTensor().defined();
        list.views.push_back(is_given ? Operand{describe(here(member.toTensor()))} : Operand{});
    }
    list.pointers.assign(list.views.begin(), list.views.end());
    return list;
}

List<int64_t> Call::integers(Key key) const {
    const c10::IValue &value = (*this)[key];
    List<int64_t> list;
    if (value.isInt())
        list.push_back(value.toInt());
    else if (value.isTensor())
        list.append(value.toTensor().sizes().begin(), value.toTensor().sizes().end());
    else if (value.isList())
        for (const c10::IValue &member : value.toListRef())
            list.push_back(member.toInt());
    return list;
}

int64_t Call::integer(Key key, int64_t absent) const {
    return has(key) ? (*this)[key].toInt() : absent;
}

bool Call::flag(Key key, bool absent) const {
    return has(key) ? (*this)[key].toBool() : absent;
}

clg_scalar Call::scalar(Key key, clg_scalar absent) const {
    const c10::IValue &value = (*this)[key];
    if (!has(key))
        return absent;
    return scalar_of(fitted(value.isTensor() ? value.toTensor().item() : value.toScalar()));
}

clg_dtype Call::dtype(Key key) const {
    const c10::IValue &value = (*this)[key];
    if (!has(key))
        return signature_.has_out ? dtype_of(given(0).scalar_type()) : CLG_NONE;
    return dtype_of(value.isTensor() ? value.toTensor().scalar_type() : value.toScalarType());
}

// PyTorch has some choices as numbers, in the library's order, and others as words.
int Call::choice(Key key, std::initializer_list<std::string_view> names) const {
    const c10::IValue &value = (*this)[key];
    if (!value.isString())
        return static_cast<int>(integer(key));
    const auto *found = std::find(names.begin(), names.end(), value.toStringRef());
    TORCH_CHECK(found != names.end(), schema().name(), ": expected one of ", c10::Join(", ", names),
                ", but got '", value.toStringRef(), "'");
    return static_cast<int>(found - names.begin());
}

Drawing Call::generator(Key key) const {
    return {(*this)[key].toOptional<at::Generator>(), device_};
}

} // namespace clgems
