// A model made of terms, and the rules by which their columns may enter it.
#ifndef PLUMBLINE_CORE_MODEL_H
#define PLUMBLINE_CORE_MODEL_H

#include "sweep.h"

namespace plumbline {

constexpr double kSpssTolerance = 1e-4;

struct Term {
  Indices columns;
  Indices margins;  // The terms that this one contains, as a:b contains a and b.
};

class Model {
 public:
  Model(const Moments& moments, bool intercept, std::vector<Term> terms,
        const Execution& execution);

  const Sweep& sweep() const { return sweep_; }
  const Term& term(Index term) const { return terms_[term]; }
  const std::vector<bool>& members() const { return members_; }
  bool has(Index term) const { return members_[term]; }
  Indices columns_inside(const Indices& terms) const { return columns_of(terms, true); }
  Indices columns_outside(const Indices& terms) const { return columns_of(terms, false); }

  bool has_margins_of(Index term) const;
  bool is_margin_of_a_member(Index term) const;

  // SPSS's way: the highest tolerance first, while no tolerance falls under the limit.
  // A term with no column that passes stays out.
  void enter_within_tolerance(const Indices& terms, double limit);
  // lm()'s way: every term becomes a member, and only a redundant column stays out.
  // Returns the columns that SPSS would have refused and that are in all the same.
  Indices enter_all_estimable(const Indices& terms);
  void remove(const Indices& terms);

 private:
  Indices columns_of(const Indices& terms, bool inside) const;
  bool is_estimable(Index column) const;
  bool passes(Index column, double limit) const;
  void enter_in_order(const Indices& columns);

  Sweep sweep_;
  std::vector<Term> terms_;
  std::vector<bool> members_;
  std::vector<bool> kept_whole_;
};

}  // namespace plumbline

#endif
