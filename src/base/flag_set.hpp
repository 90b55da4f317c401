#pragma once

#include <initializer_list>
#include <limits>
#include <string_view>

namespace echoes::base {

/// Whether a value has a name in its enum. GCC and Clang print one that has none as a cast: "(Flag)8".
template <auto Value>
[[nodiscard]] consteval bool isEnumerator() {
  const std::string_view signature = static_cast<const char*>(__PRETTY_FUNCTION__);
  const char last = signature[signature.find_last_not_of("0123456789]")];
  return last != ')';
}

/// Every enumerator of `Flag`, whose values count up from 0, has a bit in `Bits`.
template <typename Flag, typename Bits>
concept FitsIn = !isEnumerator<static_cast<Flag>(std::numeric_limits<Bits>::digits)>();

/// A set of enumerators, one bit each.
template <typename Flag, typename Bits>
class FlagSet {
  static_assert(FitsIn<Flag, Bits>, "this enum has outgrown its set: give the set wider Bits");
  static_assert(sizeof(Bits) <= sizeof(unsigned));

 public:
  constexpr FlagSet() = default;
  constexpr FlagSet(std::initializer_list<Flag> flags) {
    for (const Flag flag : flags) add(flag);
  }
  [[nodiscard]] static constexpr FlagSet fromBits(unsigned bits) {
    FlagSet set;
    set.bits_ = static_cast<Bits>(bits);
    return set;
  }

  [[nodiscard]] constexpr Bits bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has(Flag flag) const { return (bits_ & bitOf(flag)) != 0; }
  [[nodiscard]] constexpr bool hasAny(FlagSet other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr FlagSet without(FlagSet other) const {
    return fromBits(bits_ & ~unsigned{other.bits_});
  }
  constexpr void add(Flag flag) { bits_ = static_cast<Bits>(bits_ | bitOf(flag)); }
  constexpr void remove(Flag flag) { bits_ = static_cast<Bits>(bits_ & ~bitOf(flag)); }

  constexpr FlagSet operator|(FlagSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr FlagSet operator&(FlagSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr FlagSet& operator|=(FlagSet other) { return *this = *this | other; }
  bool operator==(const FlagSet&) const = default;

 private:
  static constexpr unsigned bitOf(Flag flag) { return 1U << static_cast<unsigned>(flag); }

  Bits bits_ = 0;
};

}  // namespace echoes::base
