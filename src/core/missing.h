// Little's (1988) test that values are missing completely at random.
#ifndef PLUMBLINE_CORE_MISSING_H
#define PLUMBLINE_CORE_MISSING_H

#include <optional>

#include "design.h"

namespace plumbline {

struct LittleTest {
  double chi_squared = 0;
  double df = 0;
};

// The columns must be standardized, and the weights count rows. Gives nothing if the EM algorithm
// does not settle on a covariance that has an inverse.
std::optional<LittleTest> little_test(const Design& design, const Execution& execution);

}  // namespace plumbline

#endif
