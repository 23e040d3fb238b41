// Numbers as text. R/out-numbers.R describes the styles.
#ifndef PLUMBLINE_CORE_NUMBERS_H
#define PLUMBLINE_CORE_NUMBERS_H

#include <string>

namespace plumbline {

enum class NumberStyle { fixed, estimate, p, apa_p, df, adaptive };

struct ShownNumber {
  std::string text;  // Empty unless the number is finite.
  int decimals = 0;
  bool scientific = false;
  bool below = false;  // As in "<.001".
};

ShownNumber show_number(double value, int decimals, NumberStyle style, bool leading_zero);

int decimals_for_two_digits(double value, int most);

}  // namespace plumbline

#endif
