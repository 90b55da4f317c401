// A typo such as `[#]` breaks one of the parser's assertions on its way to a proper error. So they
// must neither abort nor, as NDEBUG would have it, become promises to the optimiser.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_HEADER_ONLY 0
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
