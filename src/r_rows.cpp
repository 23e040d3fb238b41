#include "core/rows.h"
#include "r_convert.h"

using namespace plumbline;

// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector core_incomplete_rows(SEXP columns) {
  return r::wrap(incomplete_rows(r::as_design(columns, R_NilValue), r::execution())) + 1;
}

// Some rows of double, integer and logical vectors, with all attributes but names.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_copy_rows(const Rcpp::List& vectors, const Rcpp::IntegerVector& rows) {
  const auto [lowest, highest] = std::minmax_element(rows.begin(), rows.end());
  Rcpp::List results(vectors.size());
  std::vector<RowCopy> copies;
  for (R_xlen_t k = 0; k < vectors.size(); ++k) {
    SEXP from = vectors[k];
    if (rows.size() > 0 && (*lowest < 1 || *highest > Rf_xlength(from))) {
      Rcpp::stop("a row is out of range");
    }
    SEXP to = results[k] = r::allocate(TYPEOF(from), rows.size());
    Rf_copyMostAttrib(from, to);
    copies.push_back(Rf_isReal(from) ? RowCopy{REAL_RO(from), REAL(to), true}
                                     : RowCopy{INTEGER_RO(from), INTEGER(to), false});
  }
  copy_rows(copies, rows.begin(), rows.size(), r::execution());
  return results;
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector core_fingerprints(SEXP vectors, int rows) {
  Fingerprints fingerprints = r::as_fingerprints(vectors, rows);
  fingerprints.see_all(r::execution());
  return r::wrap(fingerprints.values());
}
