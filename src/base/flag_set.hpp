#pragma once

#include <initializer_list>

namespace echoes::base {

/// A set of enumerators whose values count up from 0, one bit each.
template <typename Flag, typename Bits>
class FlagSet {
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
