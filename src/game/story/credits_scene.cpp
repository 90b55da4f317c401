#include "game/scene.hpp"
#include "game/story/cutscene_text.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kCreditPageSteps = 6 * world::kStepsPerSecond;
constexpr int kCreditFadeSteps = 20;

struct CreditPage {
  Message small;
  Message large;
  Message lines;
};

/// Each stands before the landmark of an act.
constexpr auto kCreditPages = std::to_array<CreditPage>(
    {{msg("made by"), msg("The Echoes project"), msg("The rules, the levels, the story and the code.")},
     {msg("pictures and music"), msg("The game itself"),
      msg("Every stone is painted and every note is played as it runs.")},
     {msg("translated by"), msg("A language model"),
      msg("No native speaker has checked it yet.\nThe manual says how to correct a line.")},
     {msg("built with"), msg("Free libraries"),
      msg("SDL  ·  libpng  ·  Ogg Vorbis  ·  zlib  ·  giflib  ·  fmt\n"
          "libzip  ·  toml++  ·  JSON for Modern C++  ·  CLI11  ·  UTF8-CPP\n"
          "utf8proc  ·  libunibreak  ·  Fusion Pixel Font  ·  efont")},
     {msg("with thanks to"), msg("All who make them"),
      msg("And to the makers of GoogleTest, RapidCheck, CMake and Emscripten.")},
     {msg("and starring"), msg("You"), msg("and you, three seconds ago.\nThank you for playing.")}});

/// A page of thanks in each act in turn. It keeps whatever music is playing.
class CreditsScene final : public Scene {
 public:
  explicit CreditsScene(Context& context)
      : context_(context),
        cutscene_(gfx::Cutscene::actCard(context.art, base::kThemes.front())),
        back_(cornerBack(context, goingTo(Back{}))) {}

  void handle(const Input& input) override {
    if (input.pointer() && back_.handle(input)) return;
    if (input.retreats() || (input.proceeds() && onLastPage())) {
      context_.mixer.play(Effect::MenuBack);
      go(Back{});
    } else if (input.proceeds()) {
      turnPage();
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    if (++time_ == kCreditPageSteps && !onLastPage()) turnPage();
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    const CreditPage& page = kCreditPages.at(page_);
    cutscene_.draw(canvas, time_);
    drawBanner(canvas, context_, tr(page.small), tr(page.large), 1);
    drawStoryLine(canvas, context_, tr(page.lines),
                  cutscene_.textArea(canvas.bounds(), context_.host.screen).y + 12, gfx::fadeIn(time_, 30));
    const float seen = onLastPage() ? gfx::fadeIn(time_, 0, kCreditFadeSteps)
                                    : gfx::fadeInAndOut(time_, 0, kCreditPageSteps, kCreditFadeSteps);
    if (seen < 1) canvas.fill(canvas.bounds(), gfx::faded(gfx::palette::kInk, 1 - seen));
    drawCornerPrompt(canvas, context_, msg("{confirm} ▶"), 1);
    back_.draw(canvas);
  }

  [[nodiscard]] const ui::Form* form() const override { return &back_; }

 private:
  void turnPage() {
    cutscene_ = gfx::Cutscene::actCard(context_.art, base::kThemes.at(++page_));
    time_ = 0;
  }

  [[nodiscard]] bool onLastPage() const { return page_ + 1 == kCreditPages.size(); }

  Context& context_;
  std::size_t page_ = 0;
  gfx::Cutscene cutscene_;
  ui::Form back_;
  /// In steps, since the page was turned.
  int time_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToCredits& /*request*/) {
  return std::make_unique<CreditsScene>(context);
}

}  // namespace echoes::game
