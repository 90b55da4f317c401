#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "content/language/languages.hpp"

namespace echoes::support {

/// Each language but English, for a test that takes a tag.
inline auto everyTranslation() {
  std::vector<std::string> tags;
  for (const content::Language& language : content::builtInLanguages().subspan(1))
    tags.push_back(language.tag);
  return testing::ValuesIn(tags);
}

inline std::string nameOfTag(const testing::TestParamInfo<std::string>& tag) {
  return tag.param.substr(0, 2);
}

}  // namespace echoes::support
