#include "content/profile/level_identity.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <tuple>

#include "content/level/level_file.hpp"
#include "content/level/map.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

/// What two levels must have in common to be taken for one.
struct Likeness {
  enum class Identity : std::uint8_t { Same, NeitherHasOne, Any };
  enum class Place : std::uint8_t { SamePath, SameId, Any };

  Identity identity;
  bool sameMap;
  Place place;
};

/// The surest first.
constexpr auto kLikenesses = [] {
  using Identity = Likeness::Identity;
  using Place = Likeness::Place;
  return std::to_array<Likeness>({{Identity::Same, false, Place::SamePath},
                                  {Identity::Same, true, Place::Any},
                                  {Identity::Same, false, Place::Any},
                                  {Identity::NeitherHasOne, true, Place::SamePath},
                                  // An identity has been added or taken out by hand.
                                  {Identity::Any, true, Place::SamePath},
                                  {Identity::NeitherHasOne, true, Place::SameId},
                                  {Identity::NeitherHasOne, true, Place::Any},
                                  {Identity::NeitherHasOne, false, Place::SamePath}});
}();

using ComparedMarks = std::tuple<std::string, MapHash, std::string>;

/// The marks that a likeness compares. Nothing if it does not apply to this level.
std::optional<ComparedMarks> comparedMarks(const LevelMarks& marks, Likeness likeness) {
  const bool applies = likeness.identity == Likeness::Identity::Any ||
                       (likeness.identity == Likeness::Identity::Same) == !marks.identity.empty();
  if (!applies) return std::nullopt;
  std::string place;
  if (likeness.place == Likeness::Place::SamePath) place = marks.path;
  if (likeness.place == Likeness::Place::SameId) place = idOfPath(marks.path);
  return ComparedMarks{likeness.identity == Likeness::Identity::Same ? marks.identity : "",
                       likeness.sameMap ? marks.map : kUnknownMap, std::move(place)};
}

}  // namespace

// Of the glyphs, which unlike the tiles' numbers are the same in every release.
MapHash mapHashOf(const world::TileGrid& grid) { return hashOfText(printMap(grid)); }

std::string newKeyFor(const LevelMarks& marks, std::string_view id, int attempt) {
  const std::string all = fmt::format("{}\n{}\n{}\n{}", marks.path, marks.identity, marks.map, attempt);
  return fmt::format("own/{}.{:08x}", id, hashOfText(all));
}

std::vector<std::optional<std::size_t>> matchLevels(std::span<const LevelMarks> files,
                                                    std::span<const LevelRef> known) {
  std::vector<std::optional<std::size_t>> matches(files.size());
  std::vector<bool> taken(known.size());
  for (const Likeness likeness : kLikenesses) {
    std::multimap<ComparedMarks, std::size_t> free;
    for (std::size_t index = 0; index < known.size(); ++index) {
      if (auto marks = comparedMarks(known[index].marks, likeness); marks && !taken[index])
        free.emplace(std::move(*marks), index);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
      const std::optional<ComparedMarks> marks =
          matches[index] ? std::nullopt : comparedMarks(files[index], likeness);
      const auto found = marks ? free.lower_bound(*marks) : free.end();
      if (found == free.end() || found->first != marks) continue;
      matches[index] = found->second;
      taken[found->second] = true;
      free.erase(found);
    }
  }
  return matches;
}

}  // namespace echoes::content
