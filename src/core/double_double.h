// Numbers held as the unevaluated sum of two doubles: about 32 significant digits.
#ifndef PLUMBLINE_CORE_DOUBLE_DOUBLE_H
#define PLUMBLINE_CORE_DOUBLE_DOUBLE_H

#include <cstdint>

#include "simd.h"

namespace plumbline {

// T is double or a Pack.
template <class T>
struct Twofold {
  T high{};
  T low{};
};

using DoubleDouble = Twofold<double>;

template <class T>
PLUMBLINE_INLINE Twofold<T> exact_sum(const T& a, const T& b) {
  const T sum = a + b;
  const T share_of_b = sum - a;
  return {sum, (a - (sum - share_of_b)) + (b - share_of_b)};
}

// Two halves of 26 bits, whose products are exact. Rounding the bits themselves cannot overflow, as
// Veltkamp's multiplication can.
template <class T>
PLUMBLINE_INLINE Twofold<T> halves(const T& value) {
  constexpr std::uint64_t kDropped = std::uint64_t{1} << 27;
  std::uint64_t lanes[sizeof(T) / sizeof(std::uint64_t)];
  std::memcpy(lanes, &value, sizeof(T));
  PLUMBLINE_UNROLL
  for (std::uint64_t& bits : lanes) bits = (bits + kDropped / 2) & ~(kDropped - 1);
  T high;
  std::memcpy(&high, lanes, sizeof(T));
  return {high, value - high};
}

// A compiler can contract the rounded product into a later sum only where it can fuse, and there
// fused() needs that product as it is. Elsewhere this is Dekker's (1971) method.
template <class T>
PLUMBLINE_INLINE Twofold<T> exact_product(const T& a, const T& b) {
  const T product = a * b;
  if constexpr (kCanFuse<T>) {
    return {product, fused(a, b, -product)};
  } else {
    const Twofold<T> x = halves(a);
    const Twofold<T> y = halves(b);
    return {product, (x.high * y.high - product + x.high * y.low + x.low * y.high) + x.low * y.low};
  }
}

template <class T>
PLUMBLINE_INLINE Twofold<T> normalised(const T& large, const T& small) {
  const T sum = large + small;
  return {sum, small - (sum - large)};
}

template <class T>
PLUMBLINE_INLINE Twofold<T> operator-(const Twofold<T>& a) {
  return {-a.high, -a.low};
}

template <class T>
PLUMBLINE_INLINE Twofold<T> operator+(const Twofold<T>& a, const Twofold<T>& b) {
  const Twofold<T> sum = exact_sum(a.high, b.high);
  return normalised(sum.high, sum.low + (a.low + b.low));
}

template <class T>
PLUMBLINE_INLINE Twofold<T> operator-(const Twofold<T>& a, const Twofold<T>& b) {
  return a + -b;
}

template <class T>
PLUMBLINE_INLINE Twofold<T> operator*(const Twofold<T>& a, const Twofold<T>& b) {
  const Twofold<T> product = exact_product(a.high, b.high);
  return normalised(product.high, product.low + (a.high * b.low + a.low * b.high));
}

inline DoubleDouble operator/(const DoubleDouble& a, const DoubleDouble& b) {
  const double first = a.high / b.high;
  const DoubleDouble remainder = a - b * DoubleDouble{first};
  return normalised(first, remainder.high / b.high);
}

template <class P>
PLUMBLINE_INLINE Twofold<P> in_all_lanes(const DoubleDouble& value) {
  return {P::all(value.high), P::all(value.low)};
}

}  // namespace plumbline

#endif
