#pragma once

#include <string>
#include <vector>

#include "storage/transfer/zip.hpp"

namespace echoes::support {

/// A walk to the goal. Levels of different lengths have different maps.
inline std::string walkNamed(const std::string& name, std::size_t length = 3) {
  return "name = \"" + name + "\"\nmap = '''\n" + std::string(length + 2, '.') + "\nP" +
         std::string(length, '.') + "G\n" + std::string(length + 2, '#') +
         "\n'''\nsolution = '''\nhold right until cleared\n'''\n";
}

/// Ash in its own folder, and then Birch in an act.
inline std::vector<storage::NamedFile> smallPack(const std::string& folder = "grove/", int version = 1) {
  return {{folder + "act.toml",
           "title = 'Grove'\nauthor = 'Elm'\nidentity = 'g'\nstory = ['It began.']\nending = ['It ended.']\n"
           "air_colour = '#9c3440'\nversion = " +
               std::to_string(version) + "\n"},
          {folder + "1-ash.toml", walkNamed("Ash")},
          {folder + "deep/act.toml", "title = 'Deep'\nstory = ['It went on.']\n"},
          {folder + "deep/1-birch.toml", walkNamed("Birch", 4)}};
}

}  // namespace echoes::support
