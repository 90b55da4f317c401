// Writes the files that go beside the program into the current folder: icons, manual and completions.
#include <fmt/core.h>

#include <array>
#include <cstddef>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "storage/assets/png_image.hpp"
#include "texts.hpp"

namespace echoes::packaging {
namespace {

constexpr std::array kIconSizes{16, 32, 48, 64, 256};

std::string littleEndian(std::size_t number, int bytes) {
  std::string text;
  for (int at = 0; at < bytes; ++at, number >>= 8U) text += static_cast<char>(number & 0xffU);
  return text;
}

/// Writes a PNG of each size, and a Windows icon, which is a table and then those same PNGs.
void writeIcons() {
  constexpr std::size_t kTableBytes = 6 + (16 * kIconSizes.size());
  std::string table = littleEndian(0, 2) + littleEndian(1, 2) + littleEndian(kIconSizes.size(), 2);
  std::string pictures;
  for (const int size : kIconSizes) {
    const std::string png = storage::pngOf(gfx::paintIcon(size));
    cli::writeOutput(fmt::format("icon-{}.png", size), png);
    // Width, height, no palette, one plane, 32 bits a pixel, length and place.
    table += littleEndian(size, 1) + littleEndian(size, 1) + littleEndian(0, 2) + littleEndian(1, 2) +
             littleEndian(32, 2) + littleEndian(png.size(), 4) +
             littleEndian(kTableBytes + pictures.size(), 4);
    pictures += png;
  }
  cli::writeOutput("echoes.ico", table + pictures);
}

/// For a home screen, which may cut any shape out of the maskable one.
void writePageIcons() {
  constexpr int kSide = 512;
  constexpr int kSafeSide = 320;
  for (const int size : {192, kSide})
    cli::writeOutput(fmt::format("icon-{}.png", size), storage::pngOf(gfx::paintIcon(size)));
  gfx::Image maskable =
      gfx::Image::painted(kSide, kSide, [](int /*x*/, int /*y*/) { return gfx::palette::kInk; });
  maskable.blit(gfx::paintIcon(kSafeSide), (kSide - kSafeSide) / 2, (kSide - kSafeSide) / 2);
  cli::writeOutput("icon-maskable.png", storage::pngOf(maskable));
}

void writeTexts() {
  const std::vector<cli::Command> commands = cli::allCommands();
  cli::writeOutput("echoes.6", manualPage(commands));
  cli::writeOutput("echoes.bash", bashCompletion(commands));
  cli::writeOutput("_echoes", zshCompletion(commands));
  cli::writeOutput("echoes.fish", fishCompletion(commands));
}

}  // namespace
}  // namespace echoes::packaging

int main() {
  try {
    echoes::packaging::writeIcons();
    echoes::packaging::writePageIcons();
    echoes::packaging::writeTexts();
  } catch (const std::exception& error) {
    echoes::cli::tell(error.what());
    return 1;
  }
}
