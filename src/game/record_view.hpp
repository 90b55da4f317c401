#pragma once

#include <optional>

#include "content/profile/settings.hpp"
#include "ui/layout.hpp"
#include "world/constants.hpp"

/// A level's time, casts, ember and assists, as the level select and a clear both show them.
namespace echoes::game {

struct RecordLine {
  /// The name of its value's widget. The others are NAME.label and NAME.remark.
  std::string name;
  std::string label;
  std::string value;
  std::string remark;
  /// The remark is praise.
  bool shines = false;
  /// Of the value.
  gfx::Colour colour = ui::kTextColour;
  float alpha = 1;
  /// Drawn in the value's box.
  decltype(ui::Widget::paint) mark;
};

enum class RecordTableStyle : std::uint8_t { Centred, Justified };

/// With a remark on how they compare with par.
[[nodiscard]] RecordLine castsLine(std::optional<int> casts, std::optional<int> par);
/// Gives a line of time its remark.
void compareWithTimeToBeat(RecordLine& line, world::Steps time, world::Steps timeToBeat);
/// Adds a line for each assist that was on.
void addAssistLines(std::vector<RecordLine>& lines, content::Assists assists);

void layOutRecords(ui::Column& column, const std::vector<RecordLine>& lines, RecordTableStyle style);

}  // namespace echoes::game
