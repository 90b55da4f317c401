#pragma once

#include "editor/scene/desk.hpp"
#include "editor/ui/widget.hpp"

/// What the panel beside the map says. The desk must outlive the widgets.
namespace echoes::editor {

/// With the command's name on it, and its keys in its tip.
[[nodiscard]] Widget buttonFor(Desk& desk, Command command);
/// With a capital letter.
[[nodiscard]] std::string sentenceOf(std::string words);
[[nodiscard]] gfx::Colour colourOf(analysis::Verdict verdict);

/// "Won with 1 cast", or what stands in the way.
[[nodiscard]] std::string headlineOf(const Desk& desk);
void layOutVerdict(Desk& desk, Column& column);
void layOutTabs(Desk& desk, Column& column);

void layOutSolverPage(Desk& desk, Column& column);
void layOutDetailsPage(Desk& desk, Column& column);
void layOutAuditPage(Desk& desk, Column& column);

/// A sheet of all the keys, over the whole screen.
void drawKeySheet(gfx::Canvas& canvas, const gfx::Art& art);

}  // namespace echoes::editor
