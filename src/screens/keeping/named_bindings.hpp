#pragma once

#include "platform/input/bindings.hpp"
#include "profile/settings_file.hpp"

namespace echoes::screens {

/// Names every action's keys and buttons in the settings.
void nameBindings(const platform::Bindings& bindings, profile::Settings& settings);

/// An action whose list has a mistake keeps its defaults, and adds a warning to the file's problems.
[[nodiscard]] platform::Bindings readBindings(profile::SettingsFile& file);

}  // namespace echoes::screens
