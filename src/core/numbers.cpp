#include "numbers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace plumbline {
namespace {

constexpr double kLargestFixed = 1e13;
constexpr int kMostDecimals = 100;
constexpr int kMostAdaptiveDecimals = 6;

std::string printed(const char* format, int decimals, double value) {
  std::array<char, kMostDecimals + 24> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, decimals, value);
  return buffer.data();
}

// Halves round away from zero, as SPSS and people round them. A double holds 15 digits, so where
// more are shown, they are those of the decimal that it stands for.
std::string fixed_point(double size, int decimals) {
  const double scale = std::pow(10, decimals);
  const double units = size * scale;
  if (units >= 1e14) {
    const int held = std::min(14 - static_cast<int>(std::floor(std::log10(size))), decimals);
    const std::string shorter = printed("%.*f", held, size);
    const bool is_same = std::strtod(shorter.c_str(), nullptr) == size;
    return is_same ? shorter + std::string(decimals - held, '0') : printed("%.*f", decimals, size);
  }
  const bool is_half = std::abs(units - std::floor(units) - 0.5) <=
                       4 * std::numeric_limits<double>::epsilon() * units;
  return printed("%.*f", decimals, is_half ? size + 0.25 / scale : size);
}

std::string e_notation(double size) {
  std::string text = printed("%.*E", 3, size);
  const std::size_t exponent = text.find('E') + 2;
  return text[exponent] == '0' ? text.erase(exponent, 1) : text;
}

// Enough that a p does not round to a usual alpha.
int decimals_beside_alpha(double p) {
  constexpr std::array kAlphas{0.005, 0.01, 0.025, 0.05, 0.1};
  const double nearest = *std::min_element(kAlphas.begin(), kAlphas.end(), [p](double a, double b) {
    return std::abs(a - p) < std::abs(b - p);
  });
  // Just above an alpha, only the usual one would make a reader wonder.
  const double gap = p < nearest || (p > nearest && nearest == 0.05) ? std::abs(nearest - p) : 1;
  return static_cast<int>(std::clamp(std::ceil(-std::log10(2 * gap) + 1e-9), 0.0, 10.0));
}

int decimals_of(double size, int asked, NumberStyle style) {
  const int decimals = std::clamp(asked, 0, kMostDecimals);
  switch (style) {
    case NumberStyle::df:
      return std::abs(size - std::round(size)) < 1e-9 ? 0 : decimals;
    case NumberStyle::adaptive:
      return std::max(decimals, decimals_for_two_digits(size, kMostAdaptiveDecimals));
    case NumberStyle::apa_p:
      return std::max(decimals, decimals_beside_alpha(size));
    default:
      return decimals;
  }
}

}  // namespace

int decimals_for_two_digits(double value, int most) {
  if (!std::isfinite(value) || value == 0) return 0;
  return std::clamp(1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, most);
}

ShownNumber show_number(double value, int decimals, NumberStyle style, bool leading_zero) {
  const double size = std::isfinite(value) ? std::abs(value) : 0;
  ShownNumber shown{"", decimals_of(size, decimals, style)};
  if (!std::isfinite(value)) return shown;
  const double unit = std::pow(10, -shown.decimals);
  const bool may_vanish = style == NumberStyle::estimate || style == NumberStyle::adaptive;
  shown.scientific = size >= kLargestFixed || (may_vanish && size > 0 && size < unit / 2);
  shown.below = (style == NumberStyle::p || style == NumberStyle::apa_p) && size < unit;

  std::string digits =
      shown.scientific ? e_notation(size) : fixed_point(shown.below ? unit : size, shown.decimals);
  if (shown.below) {
    shown.text = "<";
  } else if (style == NumberStyle::apa_p && digits == "1.000") {
    shown.text = ">";
    digits = "0.999";
  } else if (value < 0 && digits.find_first_not_of("0.") != std::string::npos) {
    shown.text = "-";
  }
  shown.text.append(digits, !leading_zero && digits.compare(0, 2, "0.") == 0 ? 1 : 0);
  return shown;
}

}  // namespace plumbline
