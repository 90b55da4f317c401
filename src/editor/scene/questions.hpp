#pragma once

#include "editor/scene/desk.hpp"

/// The dialogs that stand between a maker and lost work.
namespace echoes::editor {

/// If the file has been changed outside, it asks first. False unless it has saved.
bool saveOrAsk(Desk& desk);
/// With unsaved work, it asks first.
void leaveFor(Desk& desk, const game::Request& next);
/// If the level has a solution that still clears it, it asks first.
void keepOrAsk(Desk& desk, const content::Script& win);
void askAboutClash(Desk& desk);
void askAboutRecovery(Desk& desk);
/// For an edit that a bare map cannot hold. False if the document is no bare map.
[[nodiscard]] bool askToBecomeToml(Desk& desk);

}  // namespace echoes::editor
