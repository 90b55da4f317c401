#include "game/options/pages.hpp"

#include "game/text.hpp"
#include "platform/window/page.hpp"

namespace echoes::game {
namespace {

MenuItem switchItem(const Context& context, text::Option words, bool& setting) {
  return {context.say(words.label), Toggle{setting, [&setting](bool on) { setting = on; }},
          context.say(words.about)};
}

MenuItem percentItem(const Context& context, text::Option words, int& setting, int least = 0) {
  return {context.say(words.label),
          Slider{.value = setting, .least = least, .unit = "%", .set = [&setting](int to) { setting = to; }},
          context.say(words.about)};
}

MenuItem windowSizeItem(const Context& context) {
  content::Settings& settings = context.profile.settings();
  Choice sizes{.index = settings.scale - 1, .set = [&settings](int index) { settings.scale = index + 1; }};
  for (int scale = 1; scale <= content::Settings::kLargestScale; ++scale) {
    sizes.options.push_back(
        context.say(text::kWindowPixels, {scale * gfx::kScreen.width, scale * gfx::kScreen.height}));
  }
  return {context.say(text::kWindowSize.label), std::move(sizes),
          context.say(settings.fullscreen ? text::kAboutNoWindow : text::kWindowSize.about),
          !settings.fullscreen};
}

}  // namespace

MenuItems assistOptions(Context& context) {
  content::Assists& assists = context.profile.settings().assists;
  return {percentItem(context, text::kGameSpeed, assists.speed, content::Assists::kSlowest),
          switchItem(context, text::kHarmlessSpikes, assists.harmlessSpikes)};
}

MenuItems soundOptions(Context& context) {
  content::Settings& settings = context.profile.settings();
  return {percentItem(context, text::kMasterVolume, settings.masterVolume),
          percentItem(context, text::kMusicVolume, settings.musicVolume),
          percentItem(context, text::kEffectsVolume, settings.effectsVolume)};
}

MenuItems pictureOptions(Context& context) {
  content::Settings& settings = context.profile.settings();
  MenuItems items{switchItem(context, text::kFullscreen, settings.fullscreen)};
  if (!platform::page::kInBrowser) items.push_back(windowSizeItem(context));
  items.push_back(switchItem(context, text::kFillWindow, settings.fit));
  items.push_back(switchItem(context, text::kScreenShake, settings.shake));
  items.push_back(switchItem(context, text::kFlashes, settings.flashes));
  items.push_back(switchItem(context, text::kHighContrast, settings.highContrast));
  return items;
}

MenuItems gameOptions(Context& context, std::function<void()> erase) {
  content::Settings& settings = context.profile.settings();
  const auto setRumble = [&context, &settings](bool on) {
    settings.rumble = on;
    if (on) context.machine.rumble(.5F, std::chrono::milliseconds(150));
  };
  return {switchItem(context, text::kTimer, settings.timer),
          {context.say(text::kRumble.label), Toggle{settings.rumble, setRumble},
           context.say(text::kRumble.about)},
          {context.say(text::kErase.label), Button{std::move(erase)}, context.say(text::kErase.about)}};
}

}  // namespace echoes::game
