#pragma once

#include "content/toml/toml_reader.hpp"
