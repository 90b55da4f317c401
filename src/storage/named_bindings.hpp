#pragma once

#include "content/profile/settings_file.hpp"
#include "platform/input/bindings.hpp"

namespace echoes::storage {

/// Names every action's keys and buttons in the settings.
void nameBindings(const platform::Bindings& bindings, content::Settings& settings);

/// An action whose list has a mistake keeps its defaults, and adds a warning to the file's problems.
[[nodiscard]] platform::Bindings readBindings(content::SettingsFile& file);

}  // namespace echoes::storage
