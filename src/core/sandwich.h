// Covariances of the coefficients that allow for unequal variance, or for clusters.
#ifndef PLUMBLINE_CORE_SANDWICH_H
#define PLUMBLINE_CORE_SANDWICH_H

#include "groups.h"
#include "projection.h"

namespace plumbline {

// How a squared residual is inflated for its leverage (Long and Ervin, 2000; Cribari-Neto).
enum class Inflation { hc0, hc2, hc3, hc4, hc4m, hc5 };

// In both, the design has the model's predictors and then its outcome, and there is no correction
// for the degrees of freedom. The first gives NaN if it must inflate a case of leverage 1.
Matrix robust_covariance(const Design& design, const Moments& moments, const Solution& solution,
                         Inflation inflation, const Execution& execution);

Matrix clustered_covariance(const Design& design, const Moments& moments, const Solution& solution,
                            const Grouping& clusters, const Execution& execution);

}  // namespace plumbline

#endif
