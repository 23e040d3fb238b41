// Conversions between R's values and the core's. Terms, blocks and rows count from 1 in R.
#ifndef PLUMBLINE_R_CONVERT_H
#define PLUMBLINE_R_CONVERT_H

#include <Rcpp.h>

#include "core/groups.h"
#include "core/solution.h"

namespace plumbline::r {

// Follows the package's options, checks for interrupts, and shows the progress of long work.
Execution execution();

// A list of columns. Each is a vector, or a list of the `parts` whose product it is.
Design as_design(SEXP columns, SEXP weights);
// A list of double, integer and logical vectors, or NULL for none.
Fingerprints as_fingerprints(SEXP vectors, Index rows);
inline const double* doubles_or_null(SEXP values) {
  return Rf_isNull(values) ? nullptr : REAL_RO(values);
}

// A factor, or NULL for one group.
Grouping as_grouping(SEXP groups, Index rows);

Indices as_indices(SEXP values, Index first = 0);
Matrix as_matrix(SEXP values);
Moments as_moments(const Rcpp::List& moments);
Solution as_solution(const Rcpp::List& solution);

Rcpp::IntegerVector wrap(const Indices& indices);
Rcpp::NumericVector wrap(const Vector& vector);
Rcpp::NumericMatrix wrap(const Matrix& matrix);
Rcpp::List wrap(const Moments& moments);
Rcpp::List wrap(const Solution& solution);

// One field of each item, as an R vector.
template <class Column, class Item, class Field>
Column gather(const std::vector<Item>& items, const Field& field) {
  Column column(items.size());
  for (Index i = 0; i < count(items); ++i) column[i] = std::invoke(field, items[i]);
  return column;
}

// An uninitialised vector that is about to be written in full.
SEXP allocate(SEXPTYPE type, R_xlen_t length);

// The position of `name` among an enumeration's names.
template <class Enum>
Enum as_enum(const std::string& name, std::initializer_list<const char*> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) Rcpp::stop("unknown name: " + name);
  return static_cast<Enum>(found - names.begin());
}

}  // namespace plumbline::r

#endif
