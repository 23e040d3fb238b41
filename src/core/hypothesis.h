// Linear hypotheses L b = c about a model's coefficients.
#ifndef PLUMBLINE_CORE_HYPOTHESIS_H
#define PLUMBLINE_CORE_HYPOTHESIS_H

#include "solution.h"

namespace plumbline {

struct Hypothesis {
  Matrix weights;  // L, with a column for each of the model's, in ascending order.
  Vector values;   // c
};

// Without a covariance of the coefficients, `variances` and `wald` are in units of the error
// variance, so that `wald` is the hypothesis's sum of squares.
struct HypothesisTest {
  Vector estimates;
  Vector variances;
  Index rank = 0;      // Rows that follow from others do not count.
  double wald = kNaN;  // NaN if the covariance is singular along the hypothesis.
};

HypothesisTest test_hypothesis(const Sweep& model, const Hypothesis& hypothesis,
                               const std::optional<Matrix>& covariance, const Execution& execution);

}  // namespace plumbline

#endif
