#include "r_convert.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace plumbline::r {
namespace {

// A part is list(values, column of a matrix), or list(a factor, the value of each level).
Variable as_variable(SEXP values, SEXP detail, Index& rows) {
  const Index length = Rf_isMatrix(values) ? Rf_nrows(values) : Rf_xlength(values);
  if (rows >= 0 && length != rows) Rcpp::stop("the columns differ in length");
  rows = length;
  Variable variable;
  const Index start = Rf_isInteger(detail) ? (Rf_asInteger(detail) - 1) * rows : 0;
  if (TYPEOF(values) == REALSXP) {
    variable.doubles = REAL_RO(values) + start;
  } else {
    variable.integers = INTEGER_RO(values) + start;
  }
  if (Rf_isReal(detail)) {
    variable.value_of_code = REAL_RO(detail);
    variable.codes = Rf_xlength(detail);
  }
  return variable;
}

PreciseMatrix as_precise(const Rcpp::List& list, const std::string& name) {
  return {as_matrix(list[name]), as_matrix(list[name + "_low"])};
}

}  // namespace

Design as_design(SEXP columns, SEXP weights) {
  Design design;
  design.rows = -1;
  design.columns.resize(Rf_xlength(columns));
  for (Index j = 0; j < count(design.columns); ++j) {
    SEXP column = VECTOR_ELT(columns, j);
    std::vector<Variable>& variables = design.columns[j].variables;
    if (TYPEOF(column) != VECSXP) {
      variables.push_back(as_variable(column, R_NilValue, design.rows));
      continue;
    }
    for (R_xlen_t k = 0; k < Rf_xlength(column); ++k) {
      SEXP part = VECTOR_ELT(column, k);
      variables.push_back(as_variable(VECTOR_ELT(part, 0), VECTOR_ELT(part, 1), design.rows));
    }
  }
  if (!Rf_isNull(weights)) {
    if (Rf_xlength(weights) != design.rows) Rcpp::stop("the weights differ in length");
    design.weights = REAL_RO(weights);
  }
  return design;
}

Fingerprints as_fingerprints(SEXP vectors, Index rows) {
  std::vector<WatchedVector> watched;
  for (SEXP vector : Rcpp::List(vectors)) {
    if (Rf_xlength(vector) != rows) Rcpp::stop("the watched vectors differ in length");
    watched.push_back(Rf_isReal(vector) ? WatchedVector{REAL_RO(vector), true}
                                        : WatchedVector{INTEGER_RO(vector), false});
  }
  return {std::move(watched), rows, execution().pack_width};
}

Grouping as_grouping(SEXP groups, Index rows) {
  if (Rf_isNull(groups)) return {};
  if (Rf_xlength(groups) != rows) Rcpp::stop("the groups differ in length");
  return {INTEGER_RO(groups), Rf_nlevels(groups)};
}

Indices as_indices(SEXP values, Index first) {
  Indices indices;
  for (const int value : Rcpp::IntegerVector(values)) indices.push_back(value - first);
  return indices;
}

Matrix as_matrix(SEXP values) {
  return Eigen::Map<const Matrix>(REAL_RO(values), Rf_nrows(values), Rf_ncols(values));
}

Moments as_moments(const Rcpp::List& moments) {
  return {moments["n"], moments["weight"], as_precise(moments, "means"),
          as_precise(moments, "products"),
          Rcpp::as<bool>(moments["precise"]) ? Precision::precise : Precision::fast};
}

Solution as_solution(const Rcpp::List& solution) {
  return {as_indices(solution["columns"]), as_precise(solution, "b"),
          as_matrix(solution["inverse_diagonal"]), Matrix()};
}

Rcpp::IntegerVector wrap(const Indices& indices) { return {indices.begin(), indices.end()}; }

Rcpp::NumericVector wrap(const Vector& vector) {
  return {vector.data(), vector.data() + vector.size()};
}

Rcpp::NumericMatrix wrap(const Matrix& matrix) {
  return {static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()), matrix.data()};
}

Rcpp::List wrap(const Moments& moments) {
  using Rcpp::Named;
  return Rcpp::List::create(Named("n") = moments.n, Named("weight") = moments.weight,
                            Named("means") = wrap(Vector(moments.means.high)),
                            Named("means_low") = wrap(Vector(moments.means.low)),
                            Named("products") = wrap(moments.products.high),
                            Named("products_low") = wrap(moments.products.low),
                            Named("precise") = moments.precision == Precision::precise);
}

Rcpp::List wrap(const Solution& solution) {
  using Rcpp::Named;
  return Rcpp::List::create(Named("columns") = wrap(solution.columns),
                            Named("b") = wrap(Vector(solution.coefficients.high)),
                            Named("b_low") = wrap(Vector(solution.coefficients.low)),
                            Named("inverse_diagonal") = wrap(solution.inverse_diagonal),
                            Named("inverse") = wrap(solution.inverse));
}

SEXP allocate(SEXPTYPE type, R_xlen_t length) {
  SEXP vector = Rcpp::unwindProtect([=] { return Rf_allocVector(type, length); });
#ifdef MADV_HUGEPAGE
  // Touching fresh memory 4 kB at a time takes longer than computing what goes into it.
  constexpr std::uintptr_t kHugePage = 1 << 21;
  char* start = type == REALSXP ? reinterpret_cast<char*>(REAL(vector))
                                : reinterpret_cast<char*>(INTEGER(vector));
  const std::uintptr_t bytes = length * (type == REALSXP ? sizeof(double) : sizeof(int));
  const std::uintptr_t skipped = kHugePage - reinterpret_cast<std::uintptr_t>(start) % kHugePage;
  if (bytes > skipped + kHugePage) {
    madvise(start + skipped, (bytes - skipped) / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
  return vector;
}

}  // namespace plumbline::r
