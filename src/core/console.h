// A panel of a table as lines of a terminal.
#ifndef PLUMBLINE_CORE_CONSOLE_H
#define PLUMBLINE_CORE_CONSOLE_H

#include "page.h"

namespace plumbline {

// A blank line goes before each row that is among the `breaks`. `rule` is one character.
Lines console_lines(const PageColumns& columns, const std::vector<bool>& breaks,
                    const std::string& rule, Ruler& ruler);

}  // namespace plumbline

#endif
