#include "core/studentized_range.h"
#include "r_convert.h"

using namespace plumbline;

// The upper tail at each of the `values`, or with `inverse` the quantile that has that tail.
// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector core_studentized_range(const Rcpp::NumericVector& values, double means,
                                           const Rcpp::NumericVector& df, bool inverse) {
  if (values.size() != df.size()) Rcpp::stop("each value needs its degrees of freedom");
  const Execution execution = r::execution();
  StudentizedRange range(means);
  Rcpp::NumericVector results(values.size());
  for (R_xlen_t i = 0; i < values.size(); ++i) {
    execution.checkpoint(static_cast<double>(i) / static_cast<double>(values.size()));
    const double result =
        inverse ? range.upper_quantile(values[i], df[i]) : range.upper_tail(values[i], df[i]);
    results[i] = std::isnan(result) ? NA_REAL : result;
  }
  return results;
}
