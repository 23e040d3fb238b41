#include "fingerprints.h"

#include <array>
#include <utility>

#include "scramble.h"

namespace plumbline {
namespace {

// Each value is scaled by a key for its place in the batch, as in the NH and XXH3 hashes.
constexpr std::array<std::uint64_t, kBatchRows> kKeys = [] {
  std::array<std::uint64_t, kBatchRows> keys{};
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = scramble(i + 1);
  return keys;
}();

template <class Bits>
PLUMBLINE_INLINE std::uint64_t hash_values(const void* values, Index first, Index rows) {
  std::uint64_t sum = 0;
  for (Index i = 0; i < rows; ++i) {
    Bits bits;
    std::memcpy(&bits, static_cast<const char*>(values) + (first + i) * sizeof(Bits), sizeof(Bits));
    const std::uint64_t keyed = bits ^ kKeys[i];
    sum += (keyed >> 32) * static_cast<std::uint32_t>(keyed);
  }
  return sum;
}

template <class Bits>
std::uint64_t hash_batch(const void* values, const Batch& batch, int pack_width) {
  if (batch.rows < kBatchRows) return hash_values<Bits>(values, batch.first, batch.rows);
  std::uint64_t sum = 0;
  // Compilers vectorise the loop when its length is a constant.
  vectorised(pack_width, [&](auto* /*pack*/) PLUMBLINE_KERNEL {
    sum = hash_values<Bits>(values, batch.first, kBatchRows);
  });
  return sum;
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
    const auto hash = vector.doubles ? hash_batch<std::uint64_t> : hash_batch<std::uint32_t>;
    *sum++ = hash(vector.values, batch, pack_width_);
  }
}

void Fingerprints::see_all(const Execution& execution) {
  const Stripes stripes(rows_);
  run_tasks(execution, stripes.size(), static_cast<double>(4 * rows_ * count(vectors_)),
            [&](Index stripe, const Checkpoint& checkpoint) {
              stripes.for_each_batch(stripe, checkpoint, [&](const Batch& batch) { see(batch); });
            });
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
