// Division by a divisor that is known before the launch.

#pragma once

namespace at::cuda::detail {

template <class T> struct DivMod {
  T div, mod;
};

template <class T> struct IntDivider {
  T divisor;
  IntDivider() = default;
  C10_HOST_DEVICE IntDivider(T);
  C10_HOST_DEVICE T div(T) const;
  C10_HOST_DEVICE T mod(T) const;
  C10_HOST_DEVICE DivMod<T> divmod(T) const;
};

} // namespace at::cuda::detail
