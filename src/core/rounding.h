// Telling a variable that varies from one that is constant but for rounding.
#ifndef PLUMBLINE_CORE_ROUNDING_H
#define PLUMBLINE_CORE_ROUNDING_H

namespace plumbline {

// Whether values between these extremes can be one number that was computed in different ways, as
// 5.4 - 5.1 and 80.9 - 80.6 are.
bool differ_only_by_rounding(double least, double most);

// A test that needs no extremes. Where it is false, so is the one above.
bool may_be_only_rounding(double mean, double variance);

}  // namespace plumbline

#endif
