#pragma once

#include <array>
#include <string_view>

/// All the text that a player reads, but for what levels and acts say. `Context::say` fills in the braces.
namespace echoes::screens::text {

using Text = std::string_view;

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

// Level select

// Options

// Replays and share codes

// Act cards, the ending and the credits

// The editor

// clang-format on

}  // namespace echoes::screens::text
