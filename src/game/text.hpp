#pragma once

#include <array>
#include <string_view>

/// All the text that a player reads, but for what levels and acts say. `Context::say` fills in the braces.
namespace echoes::game::text {

using Text = std::string_view;

/// A row of a menu, and the line that explains it.
struct Option {
  Text label;
  Text about;
};

struct CreditPage {
  Text small;
  Text large;
  Text lines;
};

// clang-format off

// Any menu
inline constexpr Text kChoose = "{confirm} choose";
inline constexpr Text kChooseOrBack = "{confirm} choose     {back} back";
inline constexpr Text kOptions = "Options";
inline constexpr Text kLevels = "Levels";
inline constexpr Text kBack = "Back";

// The player's files
inline constexpr Text kCannotSave = "Your progress cannot be saved. You can play on, and the game will keep trying.";
inline constexpr Text kCannotRead = "One of your files cannot be read, and was left alone.";
inline constexpr Text kSaveRestored = "Your save was damaged, so the last good one is in use.";
inline constexpr Text kSaveLost = "Your save was damaged and has been set aside.";
inline constexpr Text kNewerFormat = "One of your files is from a newer Echoes, and was left alone.";
inline constexpr Text kSettingIgnored = "A setting was ignored.";
inline constexpr Text kAssetsReloaded = "Art and sound reloaded";

// Playing
inline constexpr Text kRewinding = "◀◀ ×{}";
inline constexpr Text kRewoundToStart = "◀◀ the beginning";
inline constexpr Text kFastForwarding = "▶▶ ×{}";
inline constexpr Text kLookingAround = "looking around  ← ↑ ↓ →";
inline constexpr Text kTeachRewind = "Nothing is lost. Hold {rewind} to turn back time.";
inline constexpr Text kTeachFastForward = "Hold {fast_forward} to hurry time along.";
inline constexpr Text kTeachLook = "Hold {look} and a direction to look around.";
inline constexpr Text kTrapped = "No way out? Hold {rewind} to rewind, or press {respawn} to retry the room.";
inline constexpr Text kPuzzled = "Stuck? {hint} gives a hint, {rewind} rewinds and {respawn} retries the room.";
inline constexpr Text kHintNumber = "hint {} of {}";
inline constexpr Text kAnotherHint = "  ·  {hint} another";
inline constexpr Text kOfferToShow = "  ·  {hint} show me";
inline constexpr Text kNoHints = "This level has no hints.";
inline constexpr Text kNoHintsButShow = "This level has no hints. Press {hint} again to be shown the way.";
inline constexpr Text kShowingRoom = "watch  ·  {jump} to stop";
inline constexpr Text kRaceWaits = "The moth flies your best run. It starts when you do.";
inline constexpr Text kYourTurn = "Your turn.";
inline constexpr Text kAssistChanged = "The room starts again, with the new assist.";
inline constexpr Text kLevelReloaded = "Level reloaded";
inline constexpr Text kEditBroken = "That edit cannot be played, so this is still the old level.\n{}";
inline constexpr Text kTryingOut = "{} back to the editor     {rewind} rewind     {respawn} retry";
inline constexpr Text kShowingRoute = "watch  ·  {jump} to play";
inline constexpr Text kHalted = "paused  ·  {jump} to go on";
inline constexpr std::array<Text, 5> kKeysShown{"{left} left", "{right} right", "{jump} jump", "{down} down", "{cast} cast"};

// Pause
inline constexpr Text kResume = "Resume";
inline constexpr Text kAboutResume = "{rewind} rewind   {fast_forward} hurry   {hint} hint";
inline constexpr Text kRetryRoom = "Retry room";
inline constexpr Text kAboutRetryRoom = "From the last waystone, as {respawn} does.";
inline constexpr Text kRestartLevel = "Restart level";
inline constexpr Text kAboutRestartLevel = "From the start, with a fresh clock.";
inline constexpr Text kRestartLeavesWaystone = "You will give up the waystone that you have lit.";
inline constexpr Text kRestartAnyway = "Start over";
inline constexpr Text kHints = "Hints";
inline constexpr Text kAboutHints = "A nudge, the way through, or a skip.";
inline constexpr Text kAboutOptions = "Controls, sound, picture and assists.";
inline constexpr Text kToTitle = "Title screen";
inline constexpr Text kAboutLeaving = "Your last waystone is saved.";
inline constexpr Text kNextHint = "Hint {} of {}";
inline constexpr Text kAboutNextHint = "{hint} does this too, while you play.";
inline constexpr Text kShowMe = "Show me";
inline constexpr Text kAboutShowMe = "Watch this room played, and then have it back.";
inline constexpr Text kSkipLevel = "Skip this level";
inline constexpr Text kAboutSkipLevel = "It stays open, for whenever you like.";

// Level clear
inline constexpr Text kLevelClear = "Level clear";
inline constexpr Text kTime = "Time";
inline constexpr Text kNewBest = "★ new best";
inline constexpr Text kBestIs = "best {}";
inline constexpr Text kCasts = "Casts";
inline constexpr Text kOverPar = "par is {}";
inline constexpr Text kOnPar = "★ par";
inline constexpr Text kUnderPar = "★ under par of {}";
inline constexpr Text kEmber = "Ember";
inline constexpr Text kEmberFound = "◆ found";
inline constexpr Text kEmberLeft = "–";
inline constexpr Text kEmberFoundBefore = "found before";
inline constexpr Text kEmberNew = "★ yours to keep";
inline constexpr Text kAssistsUsed = "Assists";
inline constexpr Text kUsedSpeed = "{}% speed";
inline constexpr Text kUsedHarmlessSpikes = "harmless spikes";
inline constexpr Text kOnward = "Onward";
inline constexpr Text kPlayAgain = "Play again";
inline constexpr Text kRaceBest = "Race your best";
inline constexpr Text kWatchBest = "Watch your best";

// Title
inline constexpr Text kPressJump = "press {jump} to begin";
inline constexpr Text kBegin = "Begin";
inline constexpr Text kContinue = "Continue";
inline constexpr Text kContinueAt = "Act {}  ·  {}";
inline constexpr Text kReplays = "Replays";
inline constexpr Text kShareCode = "Share code";
inline constexpr Text kCredits = "Credits";
inline constexpr Text kQuit = "Quit";
inline constexpr std::array<Option, 8> kTitleRows{{
    {kContinue, "Every level is cleared. Choose one to return to."},
    {kLevels, "Every act, your records, and your own levels."},
    {kReplays, "Watch your best clears, and your first."},
    {kOptions, kAboutOptions},
    {"Editor", "Draw a level, and see it solved as you draw."},
    {kShareCode, "Play a level that someone has sent you."},
    {kCredits, "Who made this, and with what."},
    {kQuit, "The ruin will remember you."}}};

// Level select
inline constexpr std::array<Text, 3> kSelectPrompts{
    "← → level     ↑ ↓ act     {confirm} choose     {back} back",
    "← → level     ↑ ↓ act     {confirm} watch     {back} back",
    "← → level     ↑ ↓ pack     {confirm} edit     {back} back"};
inline constexpr Text kAct = "Act {}";
inline constexpr Text kLevelNumber = "Level {}";
inline constexpr Text kOutOf = "{} / {}";
inline constexpr Text kByAuthor = "by {}";
inline constexpr Text kCleared = "✓ cleared";
inline constexpr Text kSkipped = "▶▶ skipped";
inline constexpr Text kUnderWay = "under way";
inline constexpr Text kNoRecord = "–";
inline constexpr Text kEmberKept = "found";
inline constexpr Text kEmberWaits = "still out there";
inline constexpr Text kAboutLocked = "Not open yet. Each level that you clear or skip opens another.";
inline constexpr Text kEnding = "The Ending";
inline constexpr Text kAboutEnding = "See the great lantern lit once more.";
inline constexpr Text kOwnLevelsCaption = "Workshop";
inline constexpr Text kOwnLevels = "Your levels";
inline constexpr Text kPack = "Level pack";
inline constexpr Text kNewLevel = "New level";
inline constexpr Text kAboutNewLevel = "Open the editor on an empty room.\n\nLevels in your levels folder are listed here, and each folder inside it is a pack.";
inline constexpr Text kFaultAt = "line {}, column {}: {}";
inline constexpr Text kPlay = "Play";
inline constexpr Text kFromWaystone = "Go on from the waystone";
inline constexpr Text kFromStart = "Start afresh";
inline constexpr Text kEditLevel = "Edit";
inline constexpr std::array<Text, 3> kWatchKept{"Watch your first clear", "Watch your fastest", "Watch your fewest casts"};

// Options
inline constexpr std::array<Option, 7> kOptionSections{{
    {"Game", "The timer, rumble, and your progress."},
    {"Assists", "Make the game suit your hands."},
    {"Sound", "How loud the music and the effects are."},
    {"Picture", "The window, and what is easy on your eyes."},
    {"Keyboard", "Choose your own keys."},
    {"Gamepad", "Choose your own buttons."},
    {kBack, "Every change is kept."}}};
inline constexpr Option kTimer{"Timer", "Shows the level's time and the whole game's."};
inline constexpr Option kRumble{"Rumble", "Shakes the pad as things happen."};
inline constexpr Option kErase{"Erase progress…", "Start the journey again. It asks first."};
inline constexpr Option kGameSpeed{"Game speed", "Slows everything, echoes and doors too. The puzzles stay the same."};
inline constexpr Option kHarmlessSpikes{"Harmless spikes", "Spikes do nothing. A fall off the map still sends you back."};
inline constexpr Option kMasterVolume{"Everything", "The volume of the whole game."};
inline constexpr Option kMusicVolume{"Music", "No puzzle needs it."};
inline constexpr Option kEffectsVolume{"Effects", "Steps, doors, echoes and menus."};
inline constexpr Option kFullscreen{"Fullscreen", "F11 does this too, at any time."};
inline constexpr Option kWindowSize{"Window size", "A size too large for your screen is brought down to fit."};
inline constexpr Option kFillWindow{"Fill the window", "On, the picture is as large as it can be. Off, its pixels are all the same size."};
inline constexpr Option kScreenShake{"Screen shake", "The picture jolts at a death or a heavy door."};
inline constexpr Option kFlashes{"Flashes", "Brief bright light from casts and doors."};
inline constexpr Option kHighContrast{"High contrast", "Quietens the scenery, so that all you can touch stands out."};
inline constexpr Text kWindowPixels = "{} × {}";
inline constexpr Text kAboutNoWindow = "There is no window while the game is fullscreen.";
inline constexpr Text kAssistsNote = "Play the way that you enjoy. Every level, ember and ending is yours with any assist, and a record simply notes which were on. To skip a level, pause it and look under Hints.";
inline constexpr Text kEraseQuestion = "Erase your progress?";
inline constexpr Text kEraseWarning = "Every clear, ember and record goes. Your options, replays and own levels stay.";
inline constexpr Text kKeepProgress = "Keep it";
inline constexpr Text kEraseForGood = "Erase it";
inline constexpr Text kErased = "Progress erased";
inline constexpr Text kNotErased = "Your progress could not be erased, and is as it was.";
inline constexpr std::array<Text, 11> kActionLabels{
    "Left", "Right", "Jump", "Down", "Cast", "Retry room", "Pause", "Rewind", "Hurry", "Look around", "Hint"};
inline constexpr Text kAboutBindings = "Prompts show the first. Choose one that is in use, and the two swap.";
inline constexpr Text kResetBindings = "Reset to defaults";
inline constexpr Text kAboutResetBindings = "Menus always take the arrows, Enter, Esc and a pad, whatever is set here.";
inline constexpr Text kBindingsReset = "All are back to their defaults.";
inline constexpr Text kPressKeyFor = "Press a key for {}";
inline constexpr Text kPressButtonFor = "Press a button for {}";
inline constexpr Text kCancelPrompt = "{} cancel";
inline constexpr Text kBindingPrompts = "{confirm} change     {} remove     {back} back";
inline constexpr Text kBindingMoved = "{} was taken from {}, which now has{}";
inline constexpr Text kOnlyBinding = "{} is all that {} has. Choose a filled place, and the two swap.";
inline constexpr Text kCannotBind = "That one is kept for the game itself.";

// Replays and share codes
inline constexpr Text kReplaysOf = "Replays  ·  {}";
inline constexpr Text kOtherReplays = "Other replays";
inline constexpr Text kAboutLooseReplay = "A run of {}, from your replays folder.";
inline constexpr Text kNoReplays = "None yet";
inline constexpr Text kAboutNoReplays = "Clear a level, and your first, your fastest and your fewest casts are kept here.";
inline constexpr Text kReplayPrompts = "{confirm} pause     ← → scrub     ↑ ↓ speed     {back} back";
inline constexpr Text kReplayPausedPrompts = "{confirm} play     ← → step     ↑ ↓ speed     {back} back";
inline constexpr Text kReplayEndedPrompts = "{confirm} again     ← → scrub     ↑ ↓ speed     {back} back";
inline constexpr Text kReplayDrifts = "This replay does not end as it was recorded. It may have been edited.";
inline constexpr Text kReplayBroken = "This replay cannot be shown";
inline constexpr Text kAskForCode = "A share code is a whole level in one line of text, such as echoes1-Qm4… Copy one, and then paste it here.";
inline constexpr Text kPasteHere = "Paste a share code here.";
inline constexpr Text kPasteCode = "Paste";
inline constexpr Text kCodeRefused = "That cannot be played: {}.";
inline constexpr Text kCodeChecked = "✓ Checked: it can be won.";
inline constexpr Text kKeepShared = "Keep in your levels";

// Act cards, the ending and the credits
inline constexpr Text kGoOn = "{confirm} ▶";
inline constexpr Text kSkipStory = "{confirm} skip";
inline constexpr std::array<Text, 6> kEndingStory{
    "At the top of the last stair hangs the great lantern, cold and dark.",
    "It is too high for one small spark.",
    "But everyone you have been has followed you here.",
    "And they lift you into the morning.",
    "Their work done, the echoes fade.",
    "You stay, to keep the light. Far below, the embers are still glowing."};
inline constexpr std::array<Text, 6> kEmberEndingStory{
    kEndingStory[0], kEndingStory[1], kEndingStory[2], kEndingStory[3],
    "One by one, the embers that you carried take their places.",
    "They will keep the light now. You are free, and you are not alone."};
inline constexpr Text kEmbers = "Embers";
inline constexpr Text kCastsAgainstPar = "Casts (par {})";
inline constexpr Text kEmbersRemain = "Bring every ember, and the story ends another way.";
inline constexpr Text kCrownWon = "The crown of embers is yours, wherever you go.";
inline constexpr std::array<CreditPage, 5> kCreditPages{{
    {"made by", "The Echoes project", "The rules, the levels, the story and the code."},
    {"pictures and music", "The game itself", "Every stone is painted and every note is played as it runs."},
    {"built with", "Free libraries", "SDL  ·  stb  ·  zlib  ·  giflib\ntoml++  ·  JSON for Modern C++  ·  CLI11  ·  fmt"},
    {"with thanks to", "All who make them", "And to the makers of GoogleTest, RapidCheck, CMake and Emscripten."},
    {"and starring", "You", "and you, three seconds ago.\nThank you for playing."}}};

// The editor

// clang-format on

}  // namespace echoes::game::text
