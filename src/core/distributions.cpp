#include "distributions.h"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <limits>

namespace plumbline {
namespace {

namespace policies = boost::math::policies;
using Policy = policies::policy<policies::promote_double<false>,
                                policies::overflow_error<policies::ignore_error>>;

constexpr double kSmallestTrustedP = 1e-280;

// The hypergeometric series of the incomplete beta function (DLMF 8.17.8), for its far tail.
double log_incomplete_beta(double a, double b, double x) {
  double sum = 1;
  double term = 1;
  for (int k = 0; term > sum * std::numeric_limits<double>::epsilon(); ++k) {
    term *= x * (a + b + k) / (a + 1 + k);
    sum += term;
  }
  const auto log_gamma = [](double z) { return boost::math::lgamma(z, Policy()); };
  const double log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b);
  return a * std::log(x) + b * std::log1p(-x) - std::log(a) - log_beta + std::log(sum);
}

// The leading terms of the incomplete gamma function's expansion (DLMF 8.11.2), for its far tail.
double log_upper_gamma(double a, double x) {
  return (a - 1) * std::log(x) - x - boost::math::lgamma(a, Policy()) - std::log1p((1 - a) / x);
}

}  // namespace

double log_p_of_f(double f, double df1, double df2) {
  if (!(f > 0)) return 0;
  if (std::isinf(df2)) {
    const double p = p_of_chi_squared(f * df1, df1);
    return p > kSmallestTrustedP ? std::log(p) : log_upper_gamma(df1 / 2, f * df1 / 2);
  }
  const double x = df2 / (df2 + df1 * f);
  const double p = boost::math::ibeta(df2 / 2, df1 / 2, x, Policy());
  return p > kSmallestTrustedP ? std::log(p) : log_incomplete_beta(df2 / 2, df1 / 2, x);
}

double p_of_chi_squared(double statistic, double df) {
  if (!std::isfinite(statistic) || df <= 0) return std::numeric_limits<double>::quiet_NaN();
  return boost::math::gamma_q(df / 2, std::fmax(statistic, 0) / 2, Policy());
}

double density_of_chi_squared(double statistic, double df) {
  return boost::math::gamma_p_derivative(df / 2, statistic / 2, Policy()) / 2;
}

}  // namespace plumbline
