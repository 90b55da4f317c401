#include "editor/editor_scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "editor/scene/actions.hpp"
#include "editor/scene/autosave.hpp"
#include "editor/scene/chrome.hpp"
#include "editor/scene/keyboard.hpp"
#include "editor/scene/map_pane.hpp"
#include "editor/scene/map_pointer.hpp"
#include "editor/scene/pages.hpp"
#include "editor/scene/questions.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using game::Input;
using gfx::Pixel;

class EditorScene final : public game::Scene {
 public:
  EditorScene(game::Context& context, OpenLevel file) : desk_(context, std::move(file)) {
    attempt([&] { autosave_.arrive(); });
  }

  void handle(const Input& input) override {
    if (const auto* key = input.as<platform::KeyEvent>(); key && key->key == platform::Scancode::Space) {
      spaceHeld_ = key->down;
    }
    if (const auto* move = input.as<platform::PointerMoveEvent>()) pointer_ = {move->at.x, move->at.y};
    if (const auto* click = input.as<platform::PointerButtonEvent>()) pointer_ = {click->at.x, click->at.y};
    attempt([&] { route(input); });
  }

  void step(const platform::StepInput& /*input*/) override {
    ++desk_.time;
    ++rested_;
    if (desk_.dialog) desk_.dialog->step();
    mapPointer_.step();
    attempt([&] { autosave_.step(mapPointer_.dragging()); });
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) override {
    desk_.background.lend(std::chrono::milliseconds(6));
    const Layout layout = frame();
    chrome_.layOut(layout);
    const bool covered = desk_.dialog || desk_.showsKeys || mapPointer_.dragging();
    const Widget* widget = covered ? nullptr : chrome_.widgetAt(pointer_);
    canvas.clipped(layout.pane, [&] {
      pane_.draw(canvas);
      mapPointer_.drawHandles(canvas);
    });
    chrome_.draw(canvas, layout, widget);
    if (!covered) drawTips(canvas, widget);
    if (desk_.showsKeys) drawKeySheet(canvas, desk_.context.art);
    if (desk_.dialog) desk_.dialog->draw(canvas);
  }

  void resume(const game::Reply& reply) override {
    spaceHeld_ = false;
    attempt([&] { autosave_.comeBack(std::get_if<game::TryOutEnd>(&reply)); });
  }

  bool agreesToClose() override {
    attempt([&] {
      mapPointer_.finish();
      finishTyping(desk_);
      desk_.file.safeguard();
    });
    const bool asks = !leaving_ && desk_.file.unsaved();
    if (leaving_) attempt([&] { desk_.file.abandon(); });
    if (asks) leaveFor(desk_, game::Quit{});
    return !asks;
  }

  /// As many pixels as the window has, or a whole share of them in a large one.
  [[nodiscard]] platform::Size canvasSize() const override {
    constexpr platform::Size kLeast{640, 360};
    constexpr platform::Size kRoomy{720, 405};
    const platform::Size window = desk_.context.machine.pixelSize();
    const auto times = [&](platform::Size size) {
      return std::min(window.width / size.width, window.height / size.height);
    };
    const int scale = std::max({1, std::min(times(kLeast), 2), times(kRoomy)});
    return {std::max(kLeast.width, window.width / scale), std::max(kLeast.height, window.height / scale)};
  }

 private:
  /// Shows whatever is refused, and then follows up what has changed.
  void attempt(const std::function<void()>& action) {
    for (const std::function<void()>& part : {action, std::function<void()>([&] { autosave_.settle(); })}) {
      try {
        part();
      } catch (const EditError& refusal) {
        desk_.context.warn(sentenceOf(refusal.what()));
      } catch (const storage::FileError& error) {
        desk_.context.warn(sentenceOf(error.what()));
      }
    }
    if (!desk_.request) return;
    leaving_ = !std::holds_alternative<game::ToTryOut>(*desk_.request);
    go(*std::exchange(desk_.request, std::nullopt));
  }

  Layout frame() {
    const Layout layout(canvasSize());
    desk_.camera.frame(layout.pane, Area::of(desk_.bench.grid()));
    const bool onMap = layout.pane.contains(pointer_) && !desk_.dialog && !desk_.showsKeys;
    desk_.pointedAt = onMap ? std::optional(desk_.camera.cellAt(pointer_)) : std::nullopt;
    return layout;
  }

  void route(const Input& input) {
    const Layout layout = frame();
    const auto* key = input.as<platform::KeyEvent>();
    const auto* click = input.as<platform::PointerButtonEvent>();
    if (desk_.dialog) {
      mapPointer_.cancel();
      desk_.dialog->handle(input);
    } else if (desk_.showsKeys) {
      if ((key && key->down && !key->repeat) || (click && click->down)) desk_.showsKeys = false;
    } else if (key && key->down) {
      if (!mapPointer_.dragging()) pressKey(desk_, *key);
      if (key->key == platform::Scancode::Escape) mapPointer_.cancel();
    } else if (click) {
      click->down ? pressButton(*click, layout) : mapPointer_.release(click->button);
    } else {
      routeOther(input, layout);
    }
  }

  void routeOther(const Input& input, const Layout& layout) {
    if (input.as<platform::PointerMoveEvent>()) {
      mapPointer_.move(pointer_);
      if (rested_ < kStepsBeforeTip || layout.pane.contains(pointer_)) rested_ = 0;
    } else if (const auto* wheel = input.as<platform::WheelEvent>()) {
      turnWheel(*wheel, layout);
    } else if (const auto* typed = input.as<platform::TextEvent>(); typed && desk_.typing) {
      desk_.typing->field.type(typed->text);
    } else if (const auto* drop = input.as<platform::FileDropEvent>()) {
      finishTyping(desk_);
      // One that cannot be opened is refused here, before this level is left.
      static_cast<void>(OpenLevel(desk_.context.profile.files(), drop->path, desk_.context.profile.home()));
      leaveFor(desk_, game::ToEditor{drop->path});
    } else if (input.as<platform::PadEvent>() != nullptr && input.menu == platform::MenuAction::Back) {
      finishTyping(desk_);
      perform(desk_, Command::Leave);
    } else if (input.interrupts()) {
      spaceHeld_ = false;
      mapPointer_.finish();
    }
  }

  void pressButton(const platform::PointerButtonEvent& click, const Layout& layout) {
    if (mapPointer_.dragging()) return;
    chrome_.layOut(layout);
    const Widget* widget = chrome_.widgetAt(pointer_);
    if (widget && widget == chrome_.typedField()) {
      desk_.typing->field.point(pointer_, widget->area);
      return;
    }
    // A click that only leaves a field must not paint.
    const bool wasTyping = desk_.typing.has_value();
    finishTyping(desk_);
    rested_ = -kStepsBeforeTip * 2;
    if (layout.pane.contains(pointer_) && !wasTyping) mapPointer_.press(click, spaceHeld_);
    if (widget && widget->press && widget->enabled && click.button == platform::MouseButton::Left) {
      desk_.context.mixer.play(sound::Effect::MenuMove);
      widget->press();
    }
  }

  void turnWheel(const platform::WheelEvent& wheel, const Layout& layout) {
    constexpr int kNotch = 36;
    const Pixel at{wheel.at.x, wheel.at.y};
    if (layout.panel.contains(at)) {
      desk_.scroll -= wheel.up * kNotch;
    } else if (wheel.right != 0 || wheel.modifiers.has(platform::Modifier::Shift)) {
      desk_.camera.pan({(wheel.up - wheel.right) * kNotch, 0});
    } else if (wheel.up != 0) {
      desk_.camera.zoom(wheel.up, at);
    }
  }

  void drawTips(gfx::Canvas& canvas, const Widget* widget) const {
    if (rested_ < kStepsBeforeTip) return;
    const gfx::Art& art = desk_.context.art;
    if (widget && !widget->tip.empty()) {
      drawTip(canvas, art, widget->tip, widget->area);
    } else if (const std::optional<Side> side = mapPointer_.handleAt(pointer_)) {
      drawTip(canvas, art, "Drag to resize the map  " + gfx::keyCap("Ctrl") + gfx::keyCap("Arrows"),
              mapPointer_.handleOf(*side));
    } else if (const std::string tip = pane_.tip(); !tip.empty()) {
      drawTip(canvas, art, tip, desk_.camera.place(*desk_.pointedAt));
    }
  }

  static constexpr int kStepsBeforeTip = 15;

  Desk desk_;
  Autosave autosave_{desk_};
  Chrome chrome_{desk_};
  MapPane pane_{desk_};
  MapPointer mapPointer_{desk_};
  Pixel pointer_{-1, -1};
  /// The steps for which the pointer has been at rest.
  int rested_ = 0;
  bool spaceHeld_ = false;
  /// The maker has already answered for any unsaved work.
  bool leaving_ = false;
};

/// Stands in for an editor that could not open its file.
class TurnBackScene final : public game::Scene {
 public:
  TurnBackScene() { go(game::ToLevelSelect{.purpose = game::SelectPurpose::Edit}); }
  void handle(const Input& /*input*/) override {}
  void step(const platform::StepInput& /*input*/) override {}
  void draw(gfx::Canvas& canvas, float /*fraction*/) override { canvas.clear(kWellColour); }
};

}  // namespace

std::unique_ptr<game::Scene> makeEditorScene(game::Context& context, const game::ToEditor& request) {
  std::optional<OpenLevel> file;
  try {
    file.emplace(context.profile.files(), request.file, context.profile.home());
  } catch (const std::runtime_error& error) {
    context.warn(fmt::format("This needs a text editor first.\n{}", error.what()));
    return std::make_unique<TurnBackScene>();
  }
  return std::make_unique<EditorScene>(context, std::move(*file));
}

}  // namespace echoes::editor
