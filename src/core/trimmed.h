// Least trimmed squares (Rousseeuw and Van Driessen, 2006): the fit to the cases that agree best,
// which a group of outliers cannot pull as it pulls least squares.
#ifndef PLUMBLINE_CORE_TRIMMED_H
#define PLUMBLINE_CORE_TRIMMED_H

#include "matrix.h"

namespace plumbline {

// The residuals of that fit to `kept` rows. The columns of `x` must be orthonormal. The search is
// the same on every run.
Vector trimmed_residuals(const Matrix& x, const Vector& y, Index kept);

}  // namespace plumbline

#endif
