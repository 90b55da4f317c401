#include <array>
#include <optional>
#include <utility>

#include "game/campaign_order.hpp"
#include "game/play/rule_keys.hpp"
#include "game/play/staged_picture.hpp"
#include "game/play/status_overlays.hpp"
#include "game/scene.hpp"
#include "game/story/last_climb.hpp"
#include "gfx/cutscenes/ending_animation.hpp"

namespace echoes::game {
namespace {

constexpr std::array kFlightCalls{msg("The stair fell long ago.  {cast} Call on everyone you have been."),
                                  msg("{cast} Call on those who crossed the water."),
                                  msg("{cast} Call on those who met the mirror."),
                                  msg("{cast} Call on those who came through the fire."),
                                  msg("{cast} Call on those who are just behind you."),
                                  msg("It is too high for one small spark.  {cast} Call them all.")};
static_assert(kFlightCalls.size() == climb::kFlights.size());

std::optional<Message> wordsOfClimb(ClimbAim aim, int flight) {
  switch (aim) {
    case ClimbAim::Call: return kFlightCalls.at(flight);
    case ClimbAim::Climb:
      return flight == 0
                 ? std::optional(msg("They come as you first came. Climb: they will not let you fall."))
                 : std::nullopt;
    case ClimbAim::Ride:
      return flight < 2 ? std::optional(msg("Stand still, and it will carry you.")) : std::nullopt;
    case ClimbAim::Wait: return msg("Everyone you have been has followed you here.");
    case ClimbAim::Mount: return msg("Stand on them, beneath the lantern.");
    case ClimbAim::Rise: return msg("And they lift you into the morning.");
    case ClimbAim::Leap: return msg("{jump} The last leap is your own.");
    case ClimbAim::Light: return msg("{cast} Give it your flame.");
    case ClimbAim::Done: break;
  }
  return std::nullopt;
}

/// The player climbs to the great lantern on the echoes of their first clears, and lights it.
class LastClimbScene final : public Scene {
 public:
  explicit LastClimbScene(Context& context)
      : context_(context),
        clears_(context),
        view_(context.art, climb_.level(), climb_.state().world),
        crowned_(hasEveryEmber(context)) {
    caption_.show(tr("At the top of the last stair hangs the great lantern, cold and dark."));
  }

  void handle(const Input& input) override {
    if (!menu_) {
      if (input.action) context_.machine.showPointer(false);
      if ((input.action == Action::Pause || input.interrupts()) && !climb_.state().sinceLit) pause();
    } else if (input.action == Action::Pause && !input.proceeds()) {
      context_.mixer.play(Effect::MenuBack);
      playOn();
    } else {
      menu_->handle(input);
    }
  }

  void step(const platform::StepInput& input) override {
    setSound();
    if (menu_) {
      menu_->step();
      return;
    }
    spent_ = spent_ & input.held;
    const world::Keys keys = keysOf(input.held.without(spent_));
    if (input.pressed.has(Action::Respawn)) climb_.retry();
    hurried_ = hurried_ || !keys.empty();
    clears_.work();
    climb_.step(keys, clears_.all());
    const gfx::ClimbState& state = climb_.state();
    view_.advance(state, climb_.events(), hurried_);
    playCues(context_.mixer, view_.visible(), climb_.cues());
    rumbleFor(context_, climb_.cues());
    if (context_.listeners.step) context_.listeners.step(state.world, climb_.events());
    tell();
    if (state.sinceLit == 0) context_.progress.teach(kLanternLit);
    if (state.sinceLit == gfx::ending::kHandOver) go(ToEnding{});
  }

  void draw(gfx::Canvas& canvas, float fraction) const override {
    const gfx::ClimbState& state = climb_.state();
    const content::Settings& settings = context_.settings.values();
    picture_.draw(canvas, context_.touch.stage, gfx::kThemeColours[base::Theme::FirstLight].haze, [&] {
      view_.draw(canvas, state, menu_ ? 1 : fraction, {settings.highContrast, crowned_});
    });
    if (menu_) {
      if (!underOptions_) menu_->draw(canvas);
      return;
    }
    caption_.draw(canvas, context_, gfx::pixelOf(state.world.player.feet) - view_.visible().corner());
    context_.touch.draw(canvas, context_.art,
                        {.idle = {Action::Rewind, Action::FastForward, Action::Look, Action::Hint}});
    if (state.sinceLit) gfx::ending::drawHandOver(canvas, *state.sinceLit, settings.flashes);
  }

  void resume(const Reply& /*reply*/) override { underOptions_ = false; }

  [[nodiscard]] const ui::Form* form() const override { return menu_ ? &*menu_ : nullptr; }
  [[nodiscard]] std::string title() const override { return tr("The last climb"); }
  [[nodiscard]] LevelUse levelUse() const override { return menu_ ? LevelUse::Watched : LevelUse::Played; }
  [[nodiscard]] int speed() const override {
    return menu_ || climb_.state().sinceLit ? content::Assists::kFullSpeed
                                            : context_.settings.values().assists.speed;
  }

 private:
  void pause() {
    context_.mixer.play(Effect::MenuConfirm);
    menu_.emplace(context_.host, [this](ui::Layout& layout) { layOutDialog(layout, pauseMenu()); });
  }

  void playOn() {
    // The key that closed the menu is no jump and no cast.
    spent_ = {Action::Jump, Action::Cast};
    menu_.reset();
  }

  [[nodiscard]] ui::Dialog pauseMenu() {
    const std::string waits = tr("The climb will wait for you, from its foot.");
    const auto options = [this] {
      underOptions_ = true;
      go(ToOptions{});
    };
    return {.title = title(),
            .width = 220,
            .rows = {ui::row(
                         "resume", tr("Resume"), [this] { playOn(); }, tr("Nothing here can be lost.")),
                     ui::row("skip", tr("Skip the climb"), goingTo(ToEnding{}),
                             tr("The lantern is lit, and the ending follows.")),
                     ui::row("options", tr("Options"), options, tr("Controls, sound, picture and assists.")),
                     ui::row("map", tr("Map"), goingTo(ToMap{}), waits),
                     ui::row("to-title", tr("Title screen"), goingTo(ToTitle{}), waits)},
            .back = [this] { playOn(); }};
  }

  /// The title's tune goes with the climb. It falls silent in the lantern, and comes back in the major.
  void setSound() {
    const ClimbAim aim = climb_.aim();
    std::optional<sound::Music> music = sound::Music::Title;
    if (aim == ClimbAim::Light) music.reset();
    if (aim == ClimbAim::Done) music = sound::Music::Ending;
    context_.mixer.setMusic(music);
    context_.mixer.setAmbience(sound::ambienceOf(base::Theme::FirstLight));
    context_.mixer.setEchoes(std::min(climb_.flight(), world::kMaxEchoes));
    context_.mixer.setPaused(menu_.has_value());
  }

  void tell() {
    const std::pair now{climb_.aim(), climb_.flight()};
    if (!view_.opening() && std::exchange(told_, now) != now) {
      const std::optional<Message> words = wordsOfClimb(now.first, now.second);
      words ? caption_.show(base::tr(*words)) : caption_.dismiss();
    }
    caption_.step(now.first != ClimbAim::Climb);
  }

  Context& context_;
  FirstClears clears_;
  LastClimb climb_;
  gfx::LastClimbView view_;
  StagedPicture picture_;
  Caption caption_;
  bool crowned_;
  /// What the caption was last made for.
  std::optional<std::pair<ClimbAim, int>> told_;
  /// The player has pressed a key, and so does not wait for the opening.
  bool hurried_ = false;
  /// Not yet let go since the menu closed.
  platform::Actions spent_;
  std::optional<ui::Form> menu_;
  bool underOptions_ = false;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToLastClimb& /*request*/) {
  return std::make_unique<LastClimbScene>(context);
}

}  // namespace echoes::game
