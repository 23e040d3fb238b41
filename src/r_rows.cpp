#include "core/rows.h"
#include "r_convert.h"

using namespace plumbline;

// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector core_incomplete_rows(SEXP columns) {
  return r::wrap(incomplete_rows(r::as_design(columns, R_NilValue), r::execution())) + 1;
}

// For each set of rows, those of some double, integer and logical vectors, with all attributes but
// names.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_copy_rows(const Rcpp::List& vectors, const Rcpp::List& row_sets) {
  const Execution execution = r::execution();
  Rcpp::List results(row_sets.size());
  for (R_xlen_t set = 0; set < row_sets.size(); ++set) {
    const Rcpp::IntegerVector rows = row_sets[set];
    const auto [lowest, highest] = std::minmax_element(rows.begin(), rows.end());
    Rcpp::List own(vectors.size());
    std::vector<RowCopy> copies;
    for (R_xlen_t k = 0; k < vectors.size(); ++k) {
      SEXP from = vectors[k];
      if (rows.size() > 0 && (*lowest < 1 || *highest > Rf_xlength(from))) {
        Rcpp::stop("a row is out of range");
      }
      SEXP to = own[k] = r::allocate(TYPEOF(from), rows.size());
      Rf_copyMostAttrib(from, to);
      copies.push_back(Rf_isReal(from) ? RowCopy{REAL_RO(from), REAL(to), true}
                                       : RowCopy{INTEGER_RO(from), INTEGER(to), false});
    }
    copy_rows(copies, rows.begin(), rows.size(), execution);
    results[set] = own;
  }
  return results;
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector core_fingerprints(SEXP vectors, int rows) {
  Fingerprints fingerprints = r::as_fingerprints(vectors, rows);
  fingerprints.see_all(r::execution());
  return r::wrap(fingerprints.values());
}

// For each cell of a sheet: 1 if it is blank, then 2 to 5 for a number, date, logical or text.
// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector core_cell_types(const Rcpp::List& cells) {
  Rcpp::IntegerVector types(cells.size());
  std::transform(cells.begin(), cells.end(), types.begin(), [](SEXP cell) {
    if (Rf_isString(cell)) return STRING_ELT(cell, 0) == NA_STRING ? 1 : 5;
    if (ISNAN(Rf_asReal(cell))) return 1;
    return Rf_isLogical(cell) ? 4 : Rf_isObject(cell) ? 3 : 2;
  });
  return types;
}

// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector core_rows_beyond(const Rcpp::NumericVector& values, double limit) {
  return r::wrap(rows_beyond(values.begin(), values.size(), limit)) + 1;
}

// [[Rcpp::export(rng = false)]]
double core_successive_squares(const Rcpp::NumericVector& values) {
  return successive_squares(values.begin(), values.size());
}
