// What exposes functions to Python. Python may call them with anything, so a
// binding is no caller: its block is a template that nothing instantiates.

#pragma once

namespace pybind11 {

struct arg {
  explicit arg(const char *name);
  template <class T> arg operator=(const T &) const;
};
struct none {};
struct gil_scoped_release {};
template <class... Guards> struct call_guard {};
template <class... Parameters> struct init {};

namespace detail {
template <class... Parameters> struct overload_picker {
  template <class Result> int operator()(Result (*)(Parameters...)) const;
  template <class Result, class Class>
  int operator()(Result (Class::*)(Parameters...)) const;
  template <class Result, class Class>
  int operator()(Result (Class::*)(Parameters...) const, bool) const;
};
} // namespace detail
template <class... Parameters>
constexpr detail::overload_picker<Parameters...> overload_cast{};
constexpr bool const_ = true;

template <class... Types> struct class_ {
  template <class... Arguments> class_(const Arguments &...);
#define CUDA_INDEX_TORCH_BINDING(Name)                                         \
  template <class... Arguments> class_ &Name(const Arguments &...);
  CUDA_INDEX_TORCH_BINDING(def)
  CUDA_INDEX_TORCH_BINDING(def_static)
  CUDA_INDEX_TORCH_BINDING(def_readonly)
  CUDA_INDEX_TORCH_BINDING(def_readwrite)
  CUDA_INDEX_TORCH_BINDING(value)
  CUDA_INDEX_TORCH_BINDING(export_values)
#undef CUDA_INDEX_TORCH_BINDING
};
template <class T> using enum_ = class_<T>;

} // namespace pybind11

namespace py = pybind11;

#define CUDA_INDEX_TORCH_MODULE(Variable)                                      \
  template <class Module>                                                      \
  static void C10_CONCATENATE(__cuda_index_bindings,                           \
                              __COUNTER__)(Module & Variable)
#define PYBIND11_MODULE(Name, Variable) CUDA_INDEX_TORCH_MODULE(Variable)
#define TORCH_LIBRARY(Name, Variable) CUDA_INDEX_TORCH_MODULE(Variable)
#define TORCH_LIBRARY_FRAGMENT(Name, Variable) CUDA_INDEX_TORCH_MODULE(Variable)
#define TORCH_LIBRARY_IMPL(Name, Key, Variable)                                \
  CUDA_INDEX_TORCH_MODULE(Variable)
#define TORCH_FN(Function) Function
#define TORCH_SELECTIVE_NAME(Name) Name
#define TORCH_SELECTIVE_SCHEMA(Schema) Schema
