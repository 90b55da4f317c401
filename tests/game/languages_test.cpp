#include <gmock/gmock.h>

#include "content/language/pack_words.hpp"
#include "game/menus.hpp"
#include "gfx/hud/caption.hpp"
#include "resources/resources.hpp"
#include "support/handhelds.hpp"
#include "support/translations.hpp"

namespace echoes::game {
namespace {

using testing::HasSubstr;

class Speaking : public InTheMenus {};

TEST_F(Speaking, BeginsInTheFirstOfTheSystemsLanguagesThatThereIs) {
  machine.systemLanguages = {"it-IT", "de-AT", "fr"};
  start(ToTitle{TitleRow::Continue});
  EXPECT_EQ(widget("options").label, "Optionen");
}

TEST_F(Speaking, OptionsChangesAHintThatIsOnTheScreenAtOnceAndForGood) {
  const content::Pack real = content::loadCampaign();
  const ChosenLevel level = campaignLevel(real, 1);
  launch(ToPlay{level});
  enter(Key::H);
  enter(Key::Escape);
  choose("options");
  choose("game");
  choose("language");
  EXPECT_EQ(widget("language").label, "Sprache");
  enter(Key::Escape, Key::Escape);
  const std::string name = context().nameOf(level.file);
  EXPECT_NE(name, level.file.name);
  EXPECT_TRUE(sees(name));
  enter(Key::Escape);
  EXPECT_FALSE(sees("hint "));
  EXPECT_TRUE(sees("Tipp") || sees("Hinweis"));
  start(ToTitle{TitleRow::Continue});
  EXPECT_EQ(widget("options").label, "Optionen");
}

TEST_F(Speaking, APlayersFileCorrectsSomeLinesAndABrokenOneIsToldWithItsLine) {
  machine.systemLanguages = {"de"};
  files.put("/home/languages/de_DE.po",
            "msgid \"Levels\"\nmsgstr \"Stufen\"\n\nmsgid \"Options\"\nmsgstr Einstellungen\n");
  start(ToTitle{TitleRow::Continue});
  EXPECT_EQ(widget("levels").label, "Stufen");
  EXPECT_EQ(widget("options").label, "Optionen");
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("de_DE.po:5:1")));
  files.put("/home/languages/de_DE.po", "msgid \"Levels\"\nmsgstr \"Ebenen\"\n");
  enter(Key::F5);
  EXPECT_EQ(widget("levels").label, "Ebenen");
}

TEST_F(Speaking, ACorrectionNeedsNeitherAHeaderNorAContext) {
  machine.systemLanguages = {"ru"};
  files.put("/home/languages/ru.po", R"(msgid "Wake"
msgstr "Утро"

msgid "{count} cast"
msgid_plural "{count} casts"
msgstr[0] "{count} зов"
msgstr[1] "{count} зова"
msgstr[2] "{count} зовов"
)");
  start(ToTitle{TitleRow::Continue});
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(context().translate({{}, "level wake"}, "Wake"), "Утро");
  EXPECT_EQ(trn("{count} cast", "{count} casts", 5), "5 зовов");
}

TEST_F(Speaking, WhatIsWrongWithAFileAtLaunchIsToldInTheChosenLanguage) {
  files.put("/home/settings.toml", "language = 'de'\nscale = 99\n");
  files.put("/home/languages/de.po", "msgid \"Levels\"\n");
  start(ToTitle{TitleRow::Continue});
  EXPECT_THAT(warnings, testing::UnorderedElementsAre(HasSubstr(tr("this entry has no msgstr")),
                                                      HasSubstr("Warnung: ")));
  EXPECT_THAT(warnings, testing::Each(testing::Not(HasSubstr("warning"))));
}

TEST_F(Speaking, ASettingThatNamesNoLanguageIsToldOf) {
  files.put("/home/settings.toml", "language = 'deutsch'\n");
  start(ToTitle{TitleRow::Continue});
  EXPECT_THAT(warnings, testing::ElementsAre("'language' is ignored: nothing is called 'deutsch'"));
}

TEST_F(Speaking, APlayersFileAddsALanguageWhoseMissingLinesAreEnglish) {
  machine.systemLanguages = {"it-IT"};
  files.put("/home/languages/it.po",
            "msgid \"\"\nmsgstr \"X-Language-Name: Italiano\\n\"\n\nmsgid \"Levels\"\nmsgstr \"Livelli\"\n");
  start(ToTitle{TitleRow::Continue});
  EXPECT_EQ(widget("levels").label, "Livelli");
  EXPECT_EQ(widget("options").label, "Options");
  choose("options");
  EXPECT_TRUE(sees("Italiano"));
}

TEST_F(Speaking, APacksFileTranslatesItsWordsAndNoOthers) {
  machine.systemLanguages = {"de"};
  files.put("/home/levels/p/ash.toml", strollNamed("Ash"));
  files.put("/home/levels/p/languages/de.po",
            "msgctxt \"level ash\"\nmsgid \"Ash\"\nmsgstr \"Esche\"\n\nmsgid \"Options\"\nmsgstr \"X\"\n");
  start(ToLevelSelect{"levels/p/ash.toml"});
  EXPECT_TRUE(sees("Esche"));
  EXPECT_EQ(tr("Options"), "Optionen");
  EXPECT_EQ(context().nameOf(campaign.levels[0].file.value()), "Ash");
}

/// The screens that have words but no widgets, with the real campaign.
class StoryTranslated : public InTheMenus, public testing::WithParamInterface<std::string> {
 protected:
  StoryTranslated() { machine.systemLanguages = {GetParam()}; }

  void expectWordsToFit(const std::string& name) {
    SCOPED_TRACE(name);
    const std::vector<DrawnText> drawn = texts();
    photograph(name + "-" + GetParam() + (machine.handheld ? "-upright" : ""));
    for (const DrawnText& text : drawn) {
      // The map's marks scroll off the screen with their stops.
      if (text.line.empty() || text.line == "▼") continue;
      EXPECT_EQ(text.box.clippedTo(game().canvas().bounds()), text.box) << text.line;
      EXPECT_FALSE(text.line.ends_with("…") && text.line.size() > 4 && !isInTranslation(text.line))
          << text.line << " is cut short";
      for (const DrawnText& other : drawn) {
        EXPECT_TRUE(&other >= &text || text.box.clippedTo(other.box).empty())
            << text.line << " is over " << other.line;
      }
    }
  }

  void visitStory() {
    launch(ToTitle{TitleRow::Continue}, real);
    expectWordsToFit("story-title");
    for (std::size_t level = 0; level < real.levels.size(); ++level) {
      if (level > 0 && real.levels[level].act == real.levels[level - 1].act) continue;
      goTo(ToActCard{level});
      tap(Key::Enter);
      expectWordsToFit("story-card-" + std::to_string(level + 1));
    }
    const auto widthOfName = [this](const content::PackLevel& level) {
      return gfx::textWidth(context().nameOf(level.file.value()));
    };
    const auto widest = std::ranges::max_element(real.levels, {}, widthOfName);
    goTo(ToMap{widest->id});
    expectWordsToFit("story-map");
    for (const std::ptrdiff_t level : {std::ptrdiff_t{3}, widest - real.levels.begin()}) {
      goTo(ToPlay{campaignLevel(real, level)});
      enter(Key::H);
      expectWordsToFit("story-hint-" + std::to_string(level + 1));
    }
    context().settings.values().captionSize = 2;
    enter(Key::H);
    expectWordsToFit("story-hint-large");
    context().settings.values().captionSize = 1;
    goTo(ToLastClimb{});
    wait(120);
    expectWordsToFit("story-climb");
    for (const ToEnding::Kind kind : {ToEnding::Kind::Lantern, ToEnding::Kind::LastLevel}) {
      goTo(ToEnding{kind});
      for (int moment = 0; moment < 8; ++moment) {
        wait(300);
        expectWordsToFit("story-ending-" + std::to_string(moment));
      }
    }
    enter(Key::Enter);
    for (int page = 0; showing<ToCredits>() != nullptr; ++page) {
      wait(40);
      expectWordsToFit("story-credits-" + std::to_string(page));
      enter(Key::Enter);
    }
  }

  [[nodiscard]] static std::string_view poText() {
    return resources::find("languages/" + GetParam() + ".po").value();
  }
  [[nodiscard]] static bool isInTranslation(const std::string& line) {
    return poText().find(line) != std::string_view::npos;
  }
  void goTo(Request request) { launch(std::move(request), real); }

  const content::Pack real = content::loadCampaign();
};

TEST_P(StoryTranslated, FitsADesktop) { visitStory(); }

TEST_P(StoryTranslated, FitsTheNarrowestPhone) {
  support::Handheld{"320x568x2", {320, 568}}.become(machine);
  visitStory();
}

TEST_P(StoryTranslated, HasNoFaultAndNoLetterThatCannotBeDrawn) {
  const content::PoFile file = content::parsePo(poText());
  EXPECT_EQ(describe(file.problems, GetParam()), "");
  EXPECT_GT(file.lines.size(), 1500U);
  for (const auto& [english, forms] : file.lines) {
    for (const std::string& form : forms) EXPECT_EQ(gfx::missingLetterIn(form), std::nullopt) << form;
  }
}

TEST_P(StoryTranslated, NoHintIsCutShort) {
  support::Handheld{"320x568x2", {320, 568}}.become(machine);
  launch(ToTitle{}, real);
  for (const content::TemplateLine& line : wordsOf(real)) {
    if (!line.context.starts_with("level ") || line.english.empty()) continue;
    const std::string words = context().withPrompts(context().translate({{}, line.context}, line.english));
    for (const gfx::Rect screen : {gfx::kScreen, context().host.screen})
      EXPECT_TRUE(words.ends_with("…") || !gfx::layOutCaption(screen, words).lines.back().ends_with("…"))
          << words;
  }
}

INSTANTIATE_TEST_SUITE_P(Into, StoryTranslated, support::everyTranslation(), support::nameOfTag);

}  // namespace
}  // namespace echoes::game
