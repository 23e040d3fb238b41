// Vector arithmetic, written once and compiled for every instruction set the CPU may have.
#ifndef PLUMBLINE_CORE_SIMD_H
#define PLUMBLINE_CORE_SIMD_H

#include <cstring>

// Code takes on an instruction set only by being inlined into a function compiled for it.
#define PLUMBLINE_INLINE inline __attribute__((always_inline))
#define PLUMBLINE_KERNEL __attribute__((always_inline))
#define PLUMBLINE_UNROLL _Pragma("GCC unroll 8")

// MinGW cannot align its stack for AVX registers. So Windows has AVX2 only if its assembler makes
// every move unaligned (see Makevars.win), and never AVX-512, which has not been tried there.
#if defined(__x86_64__) && (!defined(_WIN32) || defined(PLUMBLINE_UNALIGNED_MOVES))
#define PLUMBLINE_HAS_AVX
#endif

namespace plumbline {

constexpr int kWidestPack = 8;

// Spelt out because GCC mishandles a vector size that depends on a template's parameter.
template <int Width>
struct LanesOf;
template <>
struct LanesOf<2> {
  using type = double __attribute__((vector_size(16)));
};
template <>
struct LanesOf<4> {
  using type = double __attribute__((vector_size(32)));
};
template <>
struct LanesOf<8> {
  using type = double __attribute__((vector_size(64)));
};

template <int Width>
struct Pack {
  static constexpr int width = Width;
  using Lanes = typename LanesOf<Width>::type;
  Lanes lanes;

  static PLUMBLINE_INLINE Pack load(const double* from) {
    Pack pack;
    std::memcpy(&pack.lanes, from, sizeof(Lanes));
    return pack;
  }
  // From aligned memory. GCC would read a value again for each use, and run out of loads.
  static PLUMBLINE_INLINE Pack load_once(const double* from) {
    return {*reinterpret_cast<const volatile Lanes*>(from)};
  }
  static PLUMBLINE_INLINE Pack all(double value) { return {value - Lanes{}}; }
  PLUMBLINE_INLINE void store(double* to) const { std::memcpy(to, &lanes, sizeof(Lanes)); }

  PLUMBLINE_INLINE double sum() const {
    if constexpr (Width == 2) {
      return lanes[0] + lanes[1];
    } else {
      Pack<Width / 2> halves[2];
      std::memcpy(halves, &lanes, sizeof(Lanes));
      return (halves[0] + halves[1]).sum();
    }
  }

  PLUMBLINE_INLINE Pack operator-() const { return {-lanes}; }
  PLUMBLINE_INLINE Pack operator+(const Pack& other) const { return {lanes + other.lanes}; }
  PLUMBLINE_INLINE Pack operator-(const Pack& other) const { return {lanes - other.lanes}; }
  PLUMBLINE_INLINE Pack operator*(const Pack& other) const { return {lanes * other.lanes}; }
  PLUMBLINE_INLINE Pack operator/(const Pack& other) const { return {lanes / other.lanes}; }
  // In each lane, `yes` if this one's value is as the name says, and otherwise `no`.
  PLUMBLINE_INLINE Pack where_positive(const Pack& yes, const Pack& no) const {
    return {lanes > 0 ? yes.lanes : no.lanes};
  }
  PLUMBLINE_INLINE Pack where_known(const Pack& yes, const Pack& no) const {
    return {lanes == lanes ? yes.lanes : no.lanes};  // NOLINT(misc-redundant-expression)
  }
  PLUMBLINE_INLINE void add_product(const Pack& a, const Pack& b) { lanes += a.lanes * b.lanes; }
};

PLUMBLINE_INLINE double lesser(double a, double b) { return a < b ? a : b; }
PLUMBLINE_INLINE double greater(double a, double b) { return a > b ? a : b; }

template <int Width>
PLUMBLINE_INLINE Pack<Width> lesser(const Pack<Width>& a, const Pack<Width>& b) {
  return {a.lanes < b.lanes ? a.lanes : b.lanes};
}

template <int Width>
PLUMBLINE_INLINE Pack<Width> greater(const Pack<Width>& a, const Pack<Width>& b) {
  return {a.lanes > b.lanes ? a.lanes : b.lanes};
}

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// The series of e^r from one term on, over that term's power of r.
template <int Term, int Width>
PLUMBLINE_INLINE Pack<Width> exponential_series(const Pack<Width>& r) {
  constexpr double kFactor = 1 / factorial(Term);
  if constexpr (Term == 13) {
    return Pack<Width>::all(kFactor);
  } else {
    return {exponential_series<Term + 1>(r).lanes * r.lanes + kFactor};
  }
}

// e^x for x within 700 of zero, to the last bit or two: 2^k e^r, with a series for the small r.
// Eigen's has only the instructions that the whole package was compiled for.
template <int Width>
PLUMBLINE_INLINE Pack<Width> exponential(const Pack<Width>& x) {
  using P = Pack<Width>;
  constexpr double kLog2High = 0x1.62e42fee00000p-1;
  constexpr double kLog2Low = 0x1.a39ef35793c76p-33;
  constexpr double kRounder = 0x1.8p52 + 1023;  // Leaves k's biased exponent in the lowest bits.
  const P rounded = x * P::all(1 / (kLog2High + kLog2Low)) + P::all(kRounder);
  const P k = rounded - P::all(kRounder);
  const P r = (x - k * P::all(kLog2High)) - k * P::all(kLog2Low);
  using Bits = decltype(x.lanes < x.lanes);
  return exponential_series<0>(r) * P{reinterpret_cast<typename P::Lanes>(
                                        (reinterpret_cast<Bits>(rounded.lanes) & 0x7ff) << 52)};
}

// Whether the processor multiplies and adds values of type T with a single rounding. Where it does
// not, fma() is the C library's, and MinGW's rounds more than once.
#if defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__aarch64__)
template <class T>
constexpr bool kCanFuse = true;
#else
template <class T>
constexpr bool kCanFuse = sizeof(T) > sizeof(Pack<2>);  // The wider packs come with FMA.
#endif

// a * b + c with a single rounding. Only for a type that kCanFuse.
PLUMBLINE_INLINE double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }

template <int Width>
PLUMBLINE_INLINE Pack<Width> fused(const Pack<Width>& a, const Pack<Width>& b,
                                   const Pack<Width>& c) {
  Pack<Width> result{};
  PLUMBLINE_UNROLL
  for (int i = 0; i < Width; ++i) result.lanes[i] = fused(a.lanes[i], b.lanes[i], c.lanes[i]);
  return result;
}

#ifdef PLUMBLINE_HAS_AVX
template <class Kernel>
__attribute__((target("avx512f,avx2,fma"))) void run_with_avx512(Kernel kernel) {
  kernel(static_cast<Pack<8>*>(nullptr));
}

template <class Kernel>
__attribute__((target("avx2,fma"))) void run_with_avx2(Kernel kernel) {
  kernel(static_cast<Pack<4>*>(nullptr));
}
#endif

inline int widest_supported_pack() {
#ifdef PLUMBLINE_HAS_AVX
#ifndef _WIN32
  if (__builtin_cpu_supports("avx512f")) return 8;
#endif
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return 4;
#endif
  return 2;
}

// Calls `kernel`, a PLUMBLINE_KERNEL lambda, with a null pointer that names the Pack to use.
template <class Kernel>
void vectorised([[maybe_unused]] int width, const Kernel& kernel) {
#ifdef PLUMBLINE_HAS_AVX
  if (width == 8) return run_with_avx512(kernel);
  if (width == 4) return run_with_avx2(kernel);
#endif
  kernel(static_cast<Pack<2>*>(nullptr));
}

}  // namespace plumbline

#endif
