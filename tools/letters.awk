# Turns a BDF font into the lines that src/gfx/text/borrowed_letters.cpp reads: a code point as five hex digits, and eleven
# rows of three, with the leftmost pixel in the highest bit. Set `top` to the height above the baseline of the first row.
function hex(digits,    value, i) {
  for (i = 1; i <= length(digits); i++) value = value * 16 + index("0123456789ABCDEF", toupper(substr(digits, i, 1))) - 1
  return value
}
$1 == "ENCODING" { code = $2 }
$1 == "BBX" { left = $4; row = top - ($3 + $5); split("", rows); inked = 0 }
$1 == "ENDCHAR" {
  inBitmap = 0
  line = sprintf("%05x", code)
  for (i = 0; i < 11; i++) line = line sprintf("%03x", rows[i])
  # 57344 to 63743 are for private use, and mark key caps.
  if (inked && code > 160 && (code < 57344 || code > 63743)) print line
}
inBitmap {
  rows[row] = int(hex(substr($1 "000", 1, 3)) / 2 ^ (left > 0 ? left : 0))
  if (rows[row] && row >= 0 && row < 11) inked = 1
  row++
}
$1 == "BITMAP" { inBitmap = 1 }
