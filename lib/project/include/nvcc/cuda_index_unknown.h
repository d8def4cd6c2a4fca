// What `check` puts in the place of a name that a missing header declares. Id
// tells the names apart.

#pragma once

struct uint3;

namespace __cuda_index {

#define CUDA_INDEX_ANYWHERE __attribute__((host, device))

struct unknown;
struct either;
template <bool, class T = void> struct when {};
template <class T> struct when<true, T> {
  typedef T type;
};
template <class T> struct is_unknown {
  static constexpr bool value = __is_base_of(unknown, T);
};

/// An object of any class. As a number it is an int and nothing else, which
/// lets the built-in operators choose.
struct unknown {
  unknown() = default;
  template <class First, class... Rest>
  CUDA_INDEX_ANYWHERE unknown(const First &, const Rest &...);

  CUDA_INDEX_ANYWHERE operator int() const;
  template <class T, class = typename when<
                         !__is_arithmetic(T) && !is_unknown<T>::value &&
                         !__is_same(T, either) && !__is_same(T, uint3)>::type>
  CUDA_INDEX_ANYWHERE operator T() const;

  template <class... Indices>
  CUDA_INDEX_ANYWHERE unknown &operator()(const Indices &...) const;
  template <class Index>
  CUDA_INDEX_ANYWHERE unknown &operator[](const Index &) const;
  CUDA_INDEX_ANYWHERE unknown &operator*() const;
  CUDA_INDEX_ANYWHERE unknown operator-() const;
  CUDA_INDEX_ANYWHERE unknown *begin() const;
  CUDA_INDEX_ANYWHERE unknown *end() const;
  CUDA_INDEX_ANYWHERE unknown &operator++();
  CUDA_INDEX_ANYWHERE unknown &operator--();
  CUDA_INDEX_ANYWHERE unknown operator++(int);
  CUDA_INDEX_ANYWHERE unknown operator--(int);

#define CUDA_INDEX_OPERATOR(Result, Operator)                                  \
  template <class T> CUDA_INDEX_ANYWHERE Result operator Operator(const T &)
  CUDA_INDEX_OPERATOR(unknown &, =);
  CUDA_INDEX_OPERATOR(unknown &, +=);
  CUDA_INDEX_OPERATOR(unknown &, -=);
  CUDA_INDEX_OPERATOR(unknown &, *=);
  CUDA_INDEX_OPERATOR(unknown &, /=);
  CUDA_INDEX_OPERATOR(unknown &, |=);
  CUDA_INDEX_OPERATOR(unknown &, &=);
  CUDA_INDEX_OPERATOR(unknown &, ^=);
  CUDA_INDEX_OPERATOR(unknown, <<) const;
#undef CUDA_INDEX_OPERATOR

private:
  void *state;
};

// With an integer or a pointer on the other side, the built-in operator is
// used.
template <class T> struct is_compound {
  static constexpr bool value = __is_class(T) || __is_floating_point(T);
};
#define CUDA_INDEX_OPERATOR(Result, Operator)                                  \
  template <class A, class B>                                                  \
  CUDA_INDEX_ANYWHERE                                                          \
      typename when<(is_unknown<A>::value && is_compound<B>::value) ||         \
                        (is_compound<A>::value && is_unknown<B>::value),       \
                    Result>::type                                              \
      operator Operator(const A &, const B &);
CUDA_INDEX_OPERATOR(unknown, +)
CUDA_INDEX_OPERATOR(unknown, -)
CUDA_INDEX_OPERATOR(unknown, *)
CUDA_INDEX_OPERATOR(unknown, /)
CUDA_INDEX_OPERATOR(bool, ==)
CUDA_INDEX_OPERATOR(bool, !=)
CUDA_INDEX_OPERATOR(bool, <)
CUDA_INDEX_OPERATOR(bool, <=)
CUDA_INDEX_OPERATOR(bool, >)
CUDA_INDEX_OPERATOR(bool, >=)
#undef CUDA_INDEX_OPERATOR
// These are templates, or they would also take a plain 0.
template <class T>
using if_null = typename when<__is_same(T, decltype(nullptr)), bool>::type;
template <class T>
CUDA_INDEX_ANYWHERE if_null<T> operator==(const unknown &, T);
template <class T>
CUDA_INDEX_ANYWHERE if_null<T> operator!=(const unknown &, T);
template <class Stream, class T>
typename when<is_unknown<T>::value &&__is_polymorphic(Stream), Stream &>::type
operator<<(Stream &, const T &);

template <int Id> struct named : unknown {
  named() = default;
  using unknown::unknown;
  using unknown::operator=;
  CUDA_INDEX_ANYWHERE named(const unknown &);
};

/// The first branch of a `?:`, which takes the type of the second.
struct either {
  template <class T> CUDA_INDEX_ANYWHERE explicit either(const T &);
  template <class T, class = typename when<!is_unknown<T>::value>::type>
  CUDA_INDEX_ANYWHERE operator T() const;
};

/// Its argument, but a `void *` as a `char *`, which can be moved.
template <class T, bool = __is_void(__remove_pointer(__remove_reference_t(T)))>
struct stepped {
  typedef T &&type;
};
template <class T> struct stepped<T, true> {
  typedef char *&type;
};
template <class T>
CUDA_INDEX_ANYWHERE typename stepped<T>::type steppable(T &&);

template <int Id, class T> using number = T;
template <int Id> extern __attribute__((constant)) const int variable;
template <int Id> constexpr int constant = 32;

template <int Id, class... Arguments>
CUDA_INDEX_ANYWHERE unknown &function(Arguments &&...);
template <int Id, class... Arguments>
CUDA_INDEX_ANYWHERE void procedure(Arguments &&...);
template <int Id, class T> CUDA_INDEX_ANYWHERE unknown &member(const T &);

namespace nothing {}

/// Arithmetic on float3 and its kin, of which only the type is known.
namespace vectors {
template <class T, class = decltype(T::x), class = decltype(T::y)>
using vector = T;
template <class T> using scalar = typename when<__is_arithmetic(T), T>::type;
template <class T> CUDA_INDEX_ANYWHERE vector<T> operator-(T);
#define CUDA_INDEX_OPERATOR(Operator)                                          \
  template <class T> CUDA_INDEX_ANYWHERE vector<T> operator Operator(T, T);    \
  template <class T, class S, class = scalar<S>>                               \
  CUDA_INDEX_ANYWHERE vector<T> operator Operator(T, S);                       \
  template <class S, class T, class = scalar<S>, class = vector<T>>            \
  CUDA_INDEX_ANYWHERE T operator Operator(S, T);                               \
  template <class T, class Other>                                              \
  CUDA_INDEX_ANYWHERE vector<T> &operator Operator## = (T &, Other);
CUDA_INDEX_OPERATOR(+)
CUDA_INDEX_OPERATOR(-)
CUDA_INDEX_OPERATOR(*)
CUDA_INDEX_OPERATOR(/)
#undef CUDA_INDEX_OPERATOR
} // namespace vectors

#undef CUDA_INDEX_ANYWHERE

} // namespace __cuda_index

typedef __cuda_index::unknown __cuda_index_class;
