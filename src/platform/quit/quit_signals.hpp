#pragma once

namespace echoes::platform {

/// From now on, being told to quit ends nothing by itself, and `quitSignalled` says so instead: Ctrl-C, a
/// closed terminal or console, `kill`. A signal that the program was started deaf to, as by `nohup`, stays
/// unheard. A write to a closed pipe, or past a limit on sizes, fails as any other does.
void catchQuitSignals();

[[nodiscard]] bool quitSignalled();

}  // namespace echoes::platform
