// The coefficients of some models in resamples of their cases.
#ifndef PLUMBLINE_CORE_BOOTSTRAP_H
#define PLUMBLINE_CORE_BOOTSTRAP_H

#include <cstdint>

#include "solution.h"

namespace plumbline {

struct BootstrapOptions {
  Index samples = 0;
  std::uint64_t seed = 0;  // With a resample's number, it alone decides that resample.
  bool with_errors = true;
};

// One row for each resample, all NaN where some coefficient could not be estimated.
struct Resamples {
  Matrix changes;          // From the sample's own coefficients.
  Matrix standard_errors;  // Empty unless they were asked for.
};

struct Equation {
  Design design;  // The model's predictors and then its outcome.
  Moments moments;
  Solution solution;
};

// The equations are of the same rows, and each resample serves them all.
std::vector<Resamples> bootstrap(const std::vector<Equation>& equations,
                                 const BootstrapOptions& options, const Execution& execution);

}  // namespace plumbline

#endif
