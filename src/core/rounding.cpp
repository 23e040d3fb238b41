#include "rounding.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace plumbline {
namespace {

constexpr double kLastPlaces = 4;
// Past the values' own last places, rounding is that of larger numbers which were subtracted. These
// limits are both relative and absolute, since a huge mean can have real variation under either.
constexpr double kCertainRounding = 1e-12;
constexpr double kPossibleRounding = 1e-9;

double own_rounding(double size) {
  return kLastPlaces * std::numeric_limits<double>::epsilon() * size;
}

}  // namespace

bool differ_only_by_rounding(double least, double most) {
  const double range = most - least;
  const double size = std::max(std::abs(least), std::abs(most));
  if (!std::isfinite(range)) return false;
  if (range <= std::max(own_rounding(size), kCertainRounding * std::min(size, 1.0))) return true;
  if (range > kPossibleRounding * std::min(size, 1.0)) return false;
  // A difference of large numbers is a multiple of their last place, and errs by only a few.
  const double place = std::exp2(std::ceil(std::log2(range / kLastPlaces)));
  return std::fmod(least, place) == 0 && std::fmod(most, place) == 0;
}

bool may_be_only_rounding(double mean, double variance) {
  const double size = std::abs(mean);
  const double limit = std::max(own_rounding(size), kPossibleRounding * std::min(size, 1.0));
  return variance > 0 && variance <= limit * limit;
}

}  // namespace plumbline
