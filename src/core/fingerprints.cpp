#include "fingerprints.h"

#include <array>
#include <utility>

#include "scramble.h"

namespace plumbline {
namespace {

using Words = std::uint64_t __attribute__((vector_size(32)));
constexpr std::size_t kBatchBytes = kBatchRows * sizeof(double);

// Fletcher's checksum in each lane: a sum, and a sum of sums that depends on the order. Folding a
// word's halves together keeps a change of sign from being lost in the overflow.
std::uint64_t hash_bytes(const char* bytes, std::size_t size, int pack_width) {
  std::array<char, kBatchBytes> padded;  // Filled only if it is needed.
  if (size % sizeof(Words) != 0) {
    std::fill(std::copy_n(bytes, size, padded.begin()), padded.end(), 0);
    bytes = padded.data();
  }
  std::uint64_t hash = 0;
  vectorised(pack_width, [&](auto* /*pack*/) PLUMBLINE_KERNEL {
    Words sums{};
    Words ordered{};
    PLUMBLINE_UNROLL
    for (std::size_t at = 0; at < size; at += sizeof(Words)) {
      Words words;
      std::memcpy(&words, bytes + at, sizeof(Words));
      sums += words ^ (words >> 32);
      ordered += sums;
    }
    for (int lane = 0; lane < 4; ++lane) {
      hash += scramble(scramble(sums[lane] + lane) + ordered[lane]);
    }
  });
  return hash;
}

}  // namespace

Fingerprints::Fingerprints(std::vector<WatchedVector> vectors, Index rows, int pack_width)
    : vectors_(std::move(vectors)),
      rows_(rows),
      pack_width_(pack_width),
      sums_(round_up(rows, kBatchRows) / kBatchRows * vectors_.size()) {}

void Fingerprints::see(const Batch& batch) {
  auto sum = sums_.begin() + batch.first / kBatchRows * count(vectors_);
  for (const WatchedVector& vector : vectors_) {
    const std::size_t size = vector.doubles ? sizeof(double) : sizeof(int);
    const char* bytes = static_cast<const char*>(vector.values) + batch.first * size;
    *sum++ = hash_bytes(bytes, batch.rows * size, pack_width_);
  }
}

void Fingerprints::see_all(const Execution& execution) {
  for_each_batch(rows_, 4 * count(vectors_), execution, [&](const Batch& batch) { see(batch); });
}

Vector Fingerprints::values() const {
  Vector values(count(vectors_));
  for (Index j = 0; j < values.size(); ++j) {
    std::uint64_t hash = 0;
    for (Index at = j; at < count(sums_); at += values.size()) hash = scramble(hash + sums_[at]);
    values[j] = static_cast<double>(hash >> 16);
  }
  return values;
}

}  // namespace plumbline
