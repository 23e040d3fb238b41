#!/usr/bin/env bash
# lintr and clang-format on all code, and clang-tidy and the compiler's warnings on the C++.
set -euo pipefail
cd "$(dirname "$0")/.."

Rscript -e 'lints <- lintr::lint_dir(pattern = "[.]R(md)?$"); print(lints); quit(status = length(lints) > 0)'

mapfile -t sources < <(find src -name '*.cpp' ! -name RcppExports.cpp)
clang-format --dry-run --Werror "${sources[@]}" src/*.h src/core/*.h tools/platforms/*.cpp

if grep -rnE '#include [<"](R|\.\./)' src/core; then
  echo "The core must not include R's headers." >&2
  exit 1
fi

read -ra flags < <(Rscript -e 'folders <- sapply(c("Rcpp", "RcppEigen", "BH"), function(name) system.file("include", package = name))' \
  -e 'cat(paste0("-isystem", c(R.home("include"), folders[nzchar(folders)])), "\n")')
flags+=(-std=c++17 -DRCPP_NO_MODULES -DNDEBUG -Wall -Wextra -Wpedantic -Wshadow -Werror)
printf '%s\n' "${sources[@]}" | xargs -P 2 -I {} g++ -fsyntax-only "${flags[@]}" {}
printf '%s\n' "${sources[@]}" | xargs -P 2 -I {} clang-tidy --quiet {} -- "${flags[@]}"
