#include "game/record_view.hpp"

#include <algorithm>
#include <utility>

#include "game/context.hpp"

namespace echoes::game {

RecordLine castsLine(std::optional<int> casts, std::optional<int> par) {
  RecordLine line{"casts", tr("Casts"), casts ? std::to_string(*casts) : "–"};
  if (!par) return line;
  line.shines = casts && *casts <= *par;
  Message remark = msg("par is {par}");
  if (line.shines) remark = casts < par ? msg("★ under par of {par}") : msg("★ par");
  line.remark = tr(remark, {{"par", *par}});
  return line;
}

void compareWithTimeToBeat(RecordLine& line, world::Steps time, world::Steps timeToBeat) {
  line.shines = time < timeToBeat;
  line.remark =
      tr(line.shines ? msg("★ beats {time}") : msg("to beat {time}"), {{"time", clockText(timeToBeat)}});
}

void addAssistLines(std::vector<RecordLine>& lines, content::Assists assists) {
  std::string label = tr("Assists");
  if (assists.speed < content::Assists::kFullSpeed) {
    lines.push_back(
        {"speed", std::exchange(label, {}), tr("{percent}% speed", {{"percent", assists.speed}})});
  }
  if (assists.harmlessSpikes) lines.push_back({"harmless-spikes", label, tr("harmless spikes")});
}

void layOutRecords(ui::Column& column, const std::vector<RecordLine>& lines, RecordTableStyle style) {
  constexpr int kLineHeight = 13;
  constexpr int kCentredWidth = 230;
  const bool centred = style == RecordTableStyle::Centred;
  int labelWidth = centred ? 62 : 36;
  int valueWidth = centred ? 56 : 12;
  for (const RecordLine& line : lines) {
    labelWidth = std::max(labelWidth, gfx::textWidth(line.label));
    if (!line.remark.empty()) valueWidth = std::max(valueWidth, gfx::textWidth(line.value) + 6);
  }
  if (centred) labelWidth += std::max(0, column.width() - kCentredWidth) / 2;
  for (const RecordLine& line : lines) {
    ui::Widgets cells{{.name = line.name + ".label",
                       .label = line.label,
                       .box = {.width = labelWidth, .height = kLineHeight},
                       .colour = ui::kQuietColour,
                       .align = centred ? gfx::Align::Right : gfx::Align::Left},
                      {.box = {.width = centred ? 10 : 6}},
                      {.name = line.name, .label = line.value, .colour = line.colour, .paint = line.mark}};
    if (!line.remark.empty()) {
      cells.back().box.width = valueWidth;
      cells.push_back({.name = line.name + ".remark",
                       .label = line.remark,
                       .colour = line.shines ? ui::kGoodColour : ui::kQuietColour,
                       .align = centred ? gfx::Align::Left : gfx::Align::Right});
    }
    for (ui::Widget& cell : cells) cell.alpha = line.alpha;
    column.sideBySide(std::move(cells));
  }
}

}  // namespace echoes::game
