#include "core/console.h"
#include "core/numbers.h"
#include "r_convert.h"

using namespace plumbline;
using Rcpp::Named;

namespace {

Lines as_lines(SEXP texts) {
  Lines lines(Rf_xlength(texts));
  for (Index i = 0; i < count(lines); ++i) lines[i] = Rf_translateCharUTF8(STRING_ELT(texts, i));
  return lines;
}

Rcpp::CharacterVector wrap_lines(const Lines& lines) {
  return r::gather<Rcpp::CharacterVector>(
      lines, [](const std::string& line) { return Rf_mkCharCE(line.c_str(), CE_UTF8); });
}

// The widths are R's own, and do not change while it runs.
Ruler& ruler() {
  static Ruler shared([](const std::string& character) {
    return Rcpp::as<int>(Rcpp::Function("nchar", R_BaseEnv)(wrap_lines({character}), "width"));
  });
  return shared;
}

// From a list with a vector for each field. The widths may be absent.
PageColumns as_page_columns(const Rcpp::List& fields) {
  const Lines kinds = as_lines(fields["kind"]);
  const Lines headers = as_lines(fields["header"]);
  const Lines spanners = as_lines(fields["spanner"]);
  const Rcpp::List cells = fields["text"];
  PageColumns columns;
  for (int j = 0; j < count(kinds); ++j) {
    columns.push_back({r::as_enum<PageColumn::Kind>(kinds[j], {"stub", "text", "number"}),
                       as_lines(cells[j]), headers[j], spanners[j], 0, 0, 0, j});
  }
  for (const auto& [name, field] :
       {std::pair{"width", &PageColumn::width}, std::pair{"least_width", &PageColumn::least_width},
        std::pair{"spanner_width", &PageColumn::spanner_width}}) {
    if (!fields.containsElementNamed(name)) continue;
    const Rcpp::NumericVector values = fields[name];
    for (PageColumn& column : columns) column.*field = values[column.number];
  }
  return columns;
}

}  // namespace

// The `text`, with the `decimals` that it has and whether it is `scientific` or `below` a limit.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_show_numbers(const Rcpp::NumericVector& values, const Rcpp::IntegerVector& decimals,
                             const std::string& style, const Rcpp::LogicalVector& leading_zero) {
  const auto chosen =
      r::as_enum<NumberStyle>(style, {"fixed", "estimate", "p", "apa_p", "df", "adaptive"});
  std::vector<ShownNumber> all;
  all.reserve(values.size());
  for (R_xlen_t i = 0; i < values.size(); ++i) {
    const int asked = decimals.size() == 0 ? 0 : decimals[i % decimals.size()];
    const bool zero = leading_zero.size() > 0 && leading_zero[i % leading_zero.size()] == TRUE;
    all.push_back(show_number(values[i], asked, chosen, zero));
  }
  return Rcpp::List::create(
      Named("text") = r::gather<Rcpp::CharacterVector>(all, &ShownNumber::text),
      Named("decimals") = r::gather<Rcpp::IntegerVector>(all, &ShownNumber::decimals),
      Named("scientific") = r::gather<Rcpp::LogicalVector>(all, &ShownNumber::scientific),
      Named("below") = r::gather<Rcpp::LogicalVector>(all, &ShownNumber::below));
}

// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector core_decimals_for_two_digits(const std::vector<double>& values, int most) {
  return r::gather<Rcpp::IntegerVector>(
      values, [most](double value) { return decimals_for_two_digits(value, most); });
}

// The lines of all the texts. The later lines of each are indented by as much as it `hangs`.
// [[Rcpp::export(rng = false)]]
Rcpp::CharacterVector core_wrap_text(SEXP texts, int width, const Rcpp::IntegerVector& hangs) {
  const Lines all = as_lines(texts);
  Lines lines;
  for (Index i = 0; i < count(all); ++i) {
    const int hang = hangs[i % hangs.size()];
    std::string margin = all[i].substr(0, hang);
    for (const std::string& line : ruler().wrap(all[i].substr(hang), width - hang)) {
      lines.push_back(std::exchange(margin, std::string(hang, ' ')) + line);
      lines.back().erase(lines.back().find_last_not_of(' ') + 1);
    }
  }
  return wrap_lines(lines);
}

// Each column's `text`, with its `marks` if it is of numbers, and the widths that it asks for.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_measure_columns(const Rcpp::List& fields, const Rcpp::List& marks) {
  PageColumns columns = as_page_columns(fields);
  for (PageColumn& column : columns) {
    if (column.kind == PageColumn::Kind::number) {
      column.cells = align_on_point(column.cells, as_lines(marks[column.number]), ruler());
    }
    measure_column(column, ruler());
  }
  return Rcpp::List::create(
      Named("text") = r::gather<Rcpp::List>(
          columns, [](const PageColumn& own) { return wrap_lines(own.cells); }),
      Named("width") = r::gather<Rcpp::NumericVector>(columns, &PageColumn::width),
      Named("spanner_width") = r::gather<Rcpp::NumericVector>(columns, &PageColumn::spanner_width));
}

// For each panel, the `numbers` and `widths` of its columns. Their `cost` is an attribute.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_plan_panels(const Rcpp::List& fields, double width) {
  const auto panels = plan_panels(as_page_columns(fields), width, ruler());
  auto result = r::gather<Rcpp::List>(panels, [](const PageColumns& own) {
    const auto number = [](const PageColumn& column) { return column.number + 1; };
    return Rcpp::List::create(
        Named("numbers") = r::gather<Rcpp::IntegerVector>(own, number),
        Named("widths") = r::gather<Rcpp::NumericVector>(own, &PageColumn::width));
  });
  result.attr("cost") = reading_cost(panels, ruler());
  return result;
}

// The lines of each panel.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_console_panels(const Rcpp::List& fields, double width,
                               const std::vector<bool>& breaks, SEXP rule) {
  return r::gather<Rcpp::List>(
      plan_panels(as_page_columns(fields), width, ruler()), [&](const PageColumns& panel) {
        return wrap_lines(breaks.empty()
                              ? Lines{}
                              : console_lines(panel, breaks, as_lines(rule).front(), ruler()));
      });
}
