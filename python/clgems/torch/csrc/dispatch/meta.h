// PyTorch's meta functions, which check a call's arguments and lay its results out.
#pragma once

#include "dispatch/laying_out.h"

#include <ATen/NativeFunctions.h> // not NativeMetaFunctions.h, which names headers that are not shipped

namespace clgems {

// An argument as a parameter of type T. It holds what such a parameter would only point to.
template <class T> struct Unboxed {
    const c10::IValue &value;
    std::optional<at::Scalar> scalar{};
    at::DimVector integers{};
    std::optional<c10::List<at::Tensor>> tensors{};

    decltype(auto) get() {
        if constexpr (std::is_same_v<T, at::Tensor>)
            return value.toTensor();
        else if constexpr (std::is_same_v<T, at::OptionalTensorRef>)
            return value.isNone() || !value.toTensor().defined() ? T() : T(value.toTensor());
        else if constexpr (std::is_same_v<T, at::OptionalScalarRef>)
            return value.isNone() ? T() : T(scalar.emplace(value.toScalar()));
        else if constexpr (std::is_same_v<T, at::ITensorListRef>)
            return T(tensors.emplace(value.toTensorList()));
        else if constexpr (std::is_same_v<T, at::IntArrayRef>)
            return T(integers = value.toDimVector());
        else if constexpr (std::is_same_v<T, at::OptionalIntArrayRef>)
            return value.isNone() ? T() : T(at::IntArrayRef(integers = value.toDimVector()));
        else
            return value.to<T>();
    }
};

template <class Meta, class Result, class... Parameters, size_t... I>
void call_meta(Call &call, Result (Meta::*)(Parameters...), std::index_sequence<I...>) {
    LayingOut<Meta>(call).meta(Unboxed<std::decay_t<Parameters>>{call[int{I}]}.get()...);
}

template <class Meta, class Result, class... Parameters>
constexpr size_t arity(Result (Meta::*)(Parameters...)) {
    return sizeof...(Parameters);
}

template <class Meta> void run_meta(Call &call) {
    call_meta(call, &Meta::meta, std::make_index_sequence<arity(&Meta::meta)>());
}

// Which operators have a meta function differs between PyTorch's versions. So the table declares a
// class for each, and this is null unless PyTorch defines it.
template <class Meta, class = void> inline constexpr void (*meta_of)(Call &) = nullptr;
template <class Meta>
inline constexpr void (*meta_of<Meta, std::void_t<decltype(sizeof(Meta))>>)(Call &) =
    run_meta<Meta>;

#define WITHOUT_META(name)                                                                         \
    template <> inline constexpr void (*meta_of<at::meta::structured_##name>)(Call &) = nullptr

// These lay out a term for each element, even if the result is their sum.
WITHOUT_META(mse_loss);
WITHOUT_META(smooth_l1_loss);
// This one runs nonzero for each mask.
WITHOUT_META(index_Tensor);
// This one gives a number's answer the shape [0].
WITHOUT_META(isin_Scalar_Tensor);
// The library's total weight is float32 for 16 bits, which could not count the samples.
WITHOUT_META(nll_loss_forward);

} // namespace clgems
