// Both integrands are smooth and vanish at each end, where the trapezoidal rule converges fastest.
#include "studentized_range.h"

#include <algorithm>
#include <boost/math/constants/constants.hpp>
#include <boost/math/special_functions/chebyshev.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>
#include <limits>

#include "distributions.h"

namespace plumbline {
namespace {

namespace constants = boost::math::double_constants;

constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();
constexpr double kLeastDf = 0.05;  // Under it, the usual quantiles pass 1e30.

double normal_below(double z) { return std::erfc(-z * constants::half_root_two) / 2; }

// The integral of a function with one peak, walking outwards from `start` until nothing is added.
template <class Function>
double integrate_peak(const Function& f, double start, double step) {
  double sum = f(start);
  for (const double stride : {step, -step}) {
    double term = 0;
    int strides = 0;
    do {
      term = f(start + ++strides * stride);
      sum += term;
    } while (term > 1e-15 * sum);
  }
  return sum * step;
}

}  // namespace

// The largest mean is at z, and some other is more than `range` below it.
double StudentizedRange::known_scale_tail(double range) const {
  const auto density = [&](double z) {
    const double below = normal_below(z);
    const double some_far =
        -std::expm1((means_ - 1) * std::log1p(-normal_below(z - range) / below));
    return std::exp(-z * z / 2) * std::pow(below, means_ - 1) * some_far;
  };
  const double peak = std::max(range / 2, std::sqrt(std::log(means_)));
  return means_ * constants::one_div_root_two_pi * integrate_peak(density, peak, 0.125);
}

double StudentizedRange::log_known_scale_tail(double range) {
  if (range >= kWidestRange) return -std::numeric_limits<double>::infinity();
  const auto whole = static_cast<int>(range);
  std::optional<Series>& series = pieces_[whole];
  if (!series) {
    series = Series{};
    for (int node = 0; node < kNodes; ++node) {
      const double angle = constants::pi * (node + 0.5) / kNodes;
      const double value = std::log(known_scale_tail(whole + (1 + std::cos(angle)) / 2));
      for (int k = 0; k < kNodes; ++k) (*series)[k] += 2 * value * std::cos(k * angle) / kNodes;
    }
  }
  return boost::math::chebyshev_clenshaw_recurrence(series->data(), kNodes,
                                                    2 * (range - whole) - 1);
}

// Averages the tail over t, the logarithm of the estimated standard error over the true one.
double StudentizedRange::upper_tail(double q, double df) {
  if (!(q >= 0 && df >= kLeastDf && std::isfinite(df))) return kUndefined;
  if (std::isinf(q)) return 0;
  const auto density = [&](double t) {
    return std::exp(df * (t - std::expm1(2 * t) / 2) + log_known_scale_tail(q * std::exp(t)));
  };
  const double peak = -std::log(std::hypot(1, q / std::sqrt(2 * df)));
  const double step = std::min(0.4 / std::sqrt(df), 0.25 / (1 + std::log(means_)));
  const double density_at_zero = 2 * df * density_of_chi_squared(df, df);
  return std::min(density_at_zero * integrate_peak(density, peak, step), 1.0);
}

double StudentizedRange::upper_quantile(double probability, double df) {
  if (!(probability > 0 && probability < 1) || std::isnan(upper_tail(1, df))) return kUndefined;
  const auto excess = [&](double q) {
    return std::log(std::max(upper_tail(q, df), 1e-300) / probability);
  };
  std::uintmax_t most_steps = 500;
  const auto [lower, upper] = boost::math::tools::bracket_and_solve_root(
      excess, 3 + std::log(means_) / 2, 1.5, false, boost::math::tools::eps_tolerance<double>(40),
      most_steps);
  return (lower + upper) / 2;
}

}  // namespace plumbline
