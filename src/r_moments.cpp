#include "core/groups.h"
#include "core/missing.h"
#include "core/ranks.h"
#include "r_convert.h"

using namespace plumbline;
using Rcpp::Named;

// NULL if a value is missing or infinite. The fingerprints of any `watched` vectors are an
// attribute.
// [[Rcpp::export(rng = false)]]
SEXP core_moments(SEXP columns, SEXP weights, bool precise, SEXP watched = R_NilValue) {
  Design design = r::as_design(columns, weights);
  Fingerprints fingerprints = r::as_fingerprints(watched, design.rows);
  design.fingerprints = &fingerprints;
  const auto moments =
      compute_moments(design, precise ? Precision::precise : Precision::fast, r::execution());
  if (!moments) return R_NilValue;
  Rcpp::List result = r::wrap(*moments);
  if (!Rf_isNull(watched)) result.attr("fingerprints") = r::wrap(fingerprints.values());
  return result;
}

// NULL if a value is infinite.
// [[Rcpp::export(rng = false)]]
SEXP core_pairwise_moments(SEXP columns, SEXP weights) {
  const auto moments = compute_pairwise_moments(r::as_design(columns, weights), r::execution());
  if (!moments) return R_NilValue;
  return Rcpp::List::create(
      Named("weight") = r::wrap(moments->weight), Named("means") = r::wrap(moments->means),
      Named("squares") = r::wrap(moments->squares), Named("products") = r::wrap(moments->products));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List core_partial_products(const Rcpp::List& moments, int controls) {
  const auto partial = partial_products(r::as_moments(moments), controls, r::execution());
  return Rcpp::List::create(Named("products") = r::wrap(partial.products),
                            Named("controls") = static_cast<int>(partial.controls));
}

// One value of each statistic for each column, or for each level of the factor `groups`.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_summaries(SEXP columns, SEXP weights, SEXP groups) {
  const Design design = r::as_design(columns, weights);
  const auto all = summarise_groups(design, r::as_grouping(groups, design.rows), r::execution());
  const auto field = [&](const auto& which) { return r::gather<Rcpp::NumericVector>(all, which); };
  return Rcpp::List::create(
      Named("n") = field(&GroupSummary::n), Named("minimum") = field(&GroupSummary::minimum),
      Named("maximum") = field(&GroupSummary::maximum),
      Named("mean") = field([](const GroupSummary& group) { return group.mean.high; }),
      Named("departure") = field(&GroupSummary::departure),
      Named("squares") = field(&GroupSummary::squares),
      Named("cubes") = field(&GroupSummary::cubes),
      Named("fourths") = field(&GroupSummary::fourths));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List core_rank_correlations(SEXP columns, SEXP weights, const std::string& method) {
  const auto chosen = r::as_enum<RankMethod>(method, {"spearman", "kendall"});
  const auto found = rank_correlations(r::as_design(columns, weights), chosen, r::execution());
  return Rcpp::List::create(Named("n") = r::wrap(found.n), Named("r") = r::wrap(found.r),
                            Named("z") = r::wrap(found.z));
}

// [[Rcpp::export(rng = false)]]
SEXP core_little_test(SEXP columns, SEXP weights) {
  const auto test = little_test(r::as_design(columns, weights), r::execution());
  if (!test) return R_NilValue;
  return Rcpp::List::create(Named("chi_squared") = test->chi_squared, Named("df") = test->df);
}
