// The range of some normal means, in units of a standard error that is itself estimated.
#ifndef PLUMBLINE_CORE_STUDENTIZED_RANGE_H
#define PLUMBLINE_CORE_STUDENTIZED_RANGE_H

#include <array>
#include <optional>

namespace plumbline {

// Takes any positive degrees of freedom, and is good to about ten digits in the far tail too.
class StudentizedRange {
 public:
  explicit StudentizedRange(double means) : means_(means) {}

  // Both give NaN for an argument that is missing or out of its range.
  double upper_tail(double q, double df);
  double upper_quantile(double probability, double df);

 private:
  static constexpr int kWidestRange = 52;  // The tail beyond it underflows.
  static constexpr int kNodes = 20;
  using Series = std::array<double, kNodes>;

  double known_scale_tail(double range) const;
  double log_known_scale_tail(double range);

  double means_;
  // That logarithm between each two whole numbers, as a Chebyshev series made when first needed.
  std::array<std::optional<Series>, kWidestRange> pieces_;
};

}  // namespace plumbline

#endif
