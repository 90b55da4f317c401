#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

/// The one lookup for all that a player or a maker reads. `tools/extract-words` finds the texts that are
/// given to `tr`, `trn` and `msg`, with any comment above them that begins "Translators:".
namespace echoes::base {

/// Text that is written out in the source, where it can be extracted.
struct Literal {
  constexpr Literal() = default;
  template <std::size_t Size>
  consteval Literal(const char (&characters)[Size])  // NOLINT(*-avoid-c-arrays): the type of a literal
      : text(static_cast<const char*>(characters), Size - 1) {}

  std::string_view text;

  bool operator==(const Literal&) const = default;
};

/// A whole sentence or label in English, not yet looked up. Tables hold these.
class Message {
 public:
  constexpr Message() = default;

  /// Tells apart two uses of the same English, such as "Play" the verb and the noun.
  [[nodiscard]] constexpr std::string_view context() const { return context_.text; }
  [[nodiscard]] constexpr std::string_view english() const { return english_.text; }
  bool operator==(const Message&) const = default;

 private:
  constexpr Message(Literal context, Literal english) : context_(context), english_(english) {}
  friend constexpr Message msg(Literal context, Literal english);

  Literal context_;
  Literal english_;
};

[[nodiscard]] constexpr Message msg(Literal context, Literal english) { return {context, english}; }
[[nodiscard]] constexpr Message msg(Literal english) { return msg({}, english); }

/// What takes the place of "{name}".
struct Blank {
  Blank(Literal blank, std::string_view text) : name(blank.text), value(text) {}
  Blank(Literal blank, std::integral auto number) : name(blank.text), value(std::to_string(number)) {}
  /// A glyph would be printed as its number.
  Blank(Literal blank, char glyph) : name(blank.text), value(1, glyph) {}

  std::string_view name;
  std::string value;
};
using Blanks = std::initializer_list<Blank>;
/// Fills the blanks that a list does not name.
using BlankSource = std::function<std::optional<std::string>(std::string_view name)>;

/// Braces that name no blank stay as they are, and so do all braces in the values.
[[nodiscard]] std::string fillBlanks(std::string_view text, Blanks blanks, const BlankSource& others = {});

/// In the language in use.
[[nodiscard]] std::string tr(Message message, Blanks blanks = {}, const BlankSource& others = {});
[[nodiscard]] std::string tr(Literal english, Blanks blanks = {});
/// The form that suits `count`, which also fills "{count}".
[[nodiscard]] std::string trn(Literal one, Literal many, std::int64_t count, Blanks blanks = {});

/// A language. Any thread may ask it.
class Catalog {
 public:
  virtual ~Catalog() = default;

  /// Nothing where it has no translation, and then the English is used. A plural is asked for by its
  /// singular, with a count.
  [[nodiscard]] virtual std::optional<std::string> find(Message message,
                                                        std::optional<std::int64_t> count) const = 0;
};

/// Makes a catalog the language in use for as long as this lives. With none, all is English.
class UseCatalog {
 public:
  explicit UseCatalog(const Catalog& catalog);
  UseCatalog(const UseCatalog&) = delete;
  UseCatalog& operator=(const UseCatalog&) = delete;
  ~UseCatalog();

 private:
  const Catalog* previous_;
};

}  // namespace echoes::base

namespace echoes {
using base::Message;
using base::msg;
using base::tr;
using base::trn;
}  // namespace echoes
