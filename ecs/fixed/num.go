// Package fixed is the simulation's arithmetic: 16.16 numbers, integer angles
// and a seeded generator. Floats give different bits on different processors,
// so they appear only where a value enters from a user or leaves for a screen.
package fixed

import (
	"math"
	"math/bits"
)

// Num is a signed 16.16 fixed-point number.
type Num int32

// Shift is the number of fraction bits in a Num.
const Shift = 16

// Common values.
const (
	One  Num = 1 << Shift
	Half Num = One / 2
	Max  Num = math.MaxInt32
)

// Int returns n as a Num.
func Int(n int) Num { return Num(n << Shift) }

// Ratio returns a/b.
func Ratio(a, b int) Num { return Num(int64(a) << Shift / int64(b)) }

// FromFloat returns the Num nearest to f, which the caller has checked for range.
func FromFloat(f float64) Num { return Num(math.Round(f * float64(One))) }

// Float returns n exactly.
func (n Num) Float() float64 { return float64(n) / float64(One) }

// Floor rounds down.
func (n Num) Floor() int { return int(n >> Shift) }

// Ceil rounds up.
func (n Num) Ceil() int { return int((int64(n) + int64(One) - 1) >> Shift) }

// Mul returns n×m, rounded to nearest.
func (n Num) Mul(m Num) Num { return Num((int64(n)*int64(m) + int64(Half)) >> Shift) }

// Div returns n/m, saturating where the result does not fit. m must not be 0.
func (n Num) Div(m Num) Num {
	return Num(min(max(int64(n)<<Shift/int64(m), -int64(Max)), int64(Max)))
}

// Abs drops the sign.
func (n Num) Abs() Num { return max(n, -n) }

// Clamp limits n to [lo, hi].
func (n Num) Clamp(lo, hi Num) Num { return min(max(n, lo), hi) }

// Squared returns n² at the scale of [Vec.LenSquared].
func (n Num) Squared() int64 { return int64(n) * int64(n) }

// Scale multiplies a count by n and rounds up. The slack absorbs the error in
// n's last bit, so 10 × 1.3 is 13.
func (n Num) Scale(count int32) int32 {
	product := int64(count)*int64(n) - min(int64(count), int64(Half))
	return int32(min(max((product+int64(One)-1)>>Shift, 0), math.MaxInt32))
}

// Sqrt returns the square root of n, which must not be negative.
func (n Num) Sqrt() Num { return Num(sqrt(uint64(n) << Shift)) }

// sqrt is the integer square root, by Newton's method from above.
func sqrt(n uint64) uint64 {
	if n < 2 {
		return n
	}
	shift := (bits.Len64(n) + 1) / 2
	root := (1<<shift + n>>shift) / 2
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}
