#include "game/options/setting_rows.hpp"

#include "platform/page/bridge.hpp"
#include "platform/page/display.hpp"
#include "platform/page/pads.hpp"

namespace echoes::game {
namespace {

ui::Widget settingRow(std::string name, std::string label, decltype(ui::Widget::control) control,
                      std::string tip) {
  return {.kind = ui::Kind::Row,
          .name = std::move(name),
          .label = std::move(label),
          .control = std::move(control),
          .tip = std::move(tip)};
}

void removeRow(ui::Widgets& rows, std::string_view name) {
  std::erase_if(rows, [&](const ui::Widget& row) { return row.name == name; });
}

ui::Widget actionRow(std::string name, std::string label, std::function<void()> press, std::string tip) {
  ui::Widget row = settingRow(std::move(name), std::move(label), {}, std::move(tip));
  row.press = std::move(press);
  return row;
}

ui::Toggle toggleOf(bool& setting) {
  return {setting, [&setting](bool on) { setting = on; }};
}

ui::Slider sliderOf(int& setting, int least = 0) {
  return {setting, least, [&setting](int percent) { setting = percent; }};
}

ui::Widget windowSizeRow(content::Settings& settings) {
  ui::Choice sizes{.index = settings.scale - 1,
                   .set = [&settings](int index) { settings.scale = index + 1; }};
  for (int scale = 1; scale <= content::Settings::kLargestScale; ++scale) {
    sizes.options.push_back(tr("{width} × {height}", {{"width", scale * platform::kCanvasSize.width},
                                                      {"height", scale * platform::kCanvasSize.height}}));
  }
  ui::Widget row =
      settingRow("window-size", tr("Window size"), std::move(sizes),
                 settings.fullscreen ? tr("There is no window while the game is fullscreen.")
                                     : tr("A size too large for your screen is brought down to fit."));
  row.enabled = !settings.fullscreen;
  return row;
}

ui::Widget languageRow(Context& context) {
  storage::LanguageStore& store = context.stores.languages;
  ui::Choice languages;
  for (const content::Language& language : store.all()) {
    if (language.tag == store.tag()) languages.index = static_cast<int>(languages.options.size());
    languages.options.push_back(gfx::ellipsised(language.name, 80));
  }
  languages.set = [&store, &settings = context.settings.values()](int index) {
    settings.language = store.all()[index].tag;
    // The setting may be this already, under a language that the command line asked for.
    store.choose(std::span(&settings.language, 1));
  };
  return settingRow("language", tr("Language"), std::move(languages),
                    tr("The translations are model-made. The manual says how to correct one."));
}

}  // namespace

ui::Widgets gameSettingRows(Context& context, const GameRowActions& actions) {
  content::Settings& settings = context.settings.values();
  const auto setRumble = [&context, &settings](bool on) {
    settings.rumble = on;
    if (on) context.machine.rumble(.5F, std::chrono::milliseconds(150));
  };
  ui::Widgets rows{languageRow(context),
                   actionRow("files", tr("Your files…"), actions.openFiles,
                             tr("Back up, restore, or open a pack, a level or a replay.")),
                   settingRow("timer", tr("Timer"), toggleOf(settings.timer),
                              tr("Shows the level's time and the whole game's.")),
                   settingRow("rumble", tr("Rumble"), ui::Toggle{settings.rumble, setRumble},
                              tr("Shakes the pad as things happen.")),
                   actionRow("erase", tr("Erase progress…"), actions.askToErase,
                             tr("Start the journey again. It asks first."))};
  if (!platform::page::canRumble()) removeRow(rows, "rumble");
  if (!context.progress.erased().levels.empty()) {
    rows.push_back(actionRow("restore", tr("Bring back erased progress"), actions.restoreErased,
                             tr("It joins what you have won since, and the better record stands.")));
  }
  return rows;
}

ui::Widgets assistSettingRows(Context& context) {
  content::Assists& assists = context.settings.values().assists;
  return {settingRow("speed", tr("Game speed"), sliderOf(assists.speed, content::Assists::kSlowest),
                     tr("Slows everything, echoes and doors too. The puzzles stay the same.")),
          settingRow("harmless-spikes", tr("Harmless spikes"), toggleOf(assists.harmlessSpikes),
                     tr("Spikes do nothing. A fall off the map still sends you back."))};
}

ui::Widgets soundSettingRows(Context& context) {
  content::Settings& settings = context.settings.values();
  return {settingRow("volume", tr("Everything"), sliderOf(settings.masterVolume),
                     tr("The volume of the whole game.")),
          settingRow("music", tr("Music"), sliderOf(settings.musicVolume), tr("No puzzle needs it.")),
          settingRow("effects", tr("Effects"), sliderOf(settings.effectsVolume),
                     tr("Steps, doors, echoes and menus.")),
          settingRow("ambience", tr("Ambience"), sliderOf(settings.ambienceVolume),
                     tr("Wind, water and birds, as a share of the effects."))};
}

ui::Widgets pictureSettingRows(Context& context) {
  content::Settings& settings = context.settings.values();
  ui::Widgets rows{
      settingRow("fullscreen", tr("Fullscreen"), toggleOf(settings.fullscreen),
                 tr(context.host.metrics.finger ? msg("Gives the game the whole screen.")
                                                : msg("F11 does this too, at any time."))),
      settingRow("fill-window", tr("Fill the window"), toggleOf(settings.fit),
                 tr("On, the picture is as large as it can be. Off, its pixels are all the same size.")),
      settingRow("shake", tr("Screen shake"), toggleOf(settings.shake),
                 tr("The picture jolts at a death or a heavy door.")),
      settingRow("flashes", tr("Flashes"), toggleOf(settings.flashes),
                 tr("Brief bright light from casts and doors.")),
      settingRow("high-contrast", tr("High contrast"), toggleOf(settings.highContrast),
                 tr("Quietens the scenery, so that all you can touch stands out.")),
      settingRow("caption-size", tr("Captions"),
                 ui::Choice{{tr(msg("size", "Normal")), tr(msg("size", "Large"))},
                            settings.captionSize - 1,
                            [&settings](int index) { settings.captionSize = index + 1; }},
                 tr("The size of hints and prompts in a level."))};
  if (!platform::page::kInBrowser) rows.insert(rows.begin() + 1, windowSizeRow(settings));
  if (!platform::page::canFullscreen()) removeRow(rows, "fullscreen");
  // A screen that is laid out for fingers is always filled.
  if (context.host.metrics.finger) removeRow(rows, "fill-window");
  return rows;
}

ui::Widgets touchSettingRows(Context& context) {
  content::TouchSettings& touch = context.settings.values().touch;
  ui::Choice sizes{{tr(msg("size", "Small")), tr(msg("size", "Medium")), tr(msg("size", "Large"))},
                   touch.size - 1,
                   [&touch](int index) { touch.size = index + 1; }};
  return {settingRow("touch-size", tr("Size of controls"), std::move(sizes),
                     tr("The picture takes the room that they leave.")),
          settingRow("left-handed", tr("Left-handed"), toggleOf(touch.leftHanded),
                     tr("Your right thumb steers, and your left one jumps."))};
}

}  // namespace echoes::game
