package fixed

import "math"

// Angle is a direction, in 2³² parts of a turn: 0 is +X, and it grows to the right.
type Angle uint32

// Common angles.
const (
	QuarterTurn Angle = 1 << 30
	HalfTurn    Angle = 1 << 31
)

const perRadian = 683565276 // 2³² / 2π

// Radians converts a number of radians, of either sign.
func Radians(n Num) Angle { return Angle(int64(n) * perRadian >> Shift) }

// Float returns a in radians, from 0 up to 2π.
func (a Angle) Float() float64 { return float64(a) * (2 * math.Pi / (1 << 32)) }

// Off returns the size of the smaller turn between a and b.
func (a Angle) Off(b Angle) Angle { return min(a-b, b-a) }

// Toward turns a toward b by at most step.
func (a Angle) Toward(b, step Angle) Angle {
	switch {
	case a.Off(b) <= step:
		return b
	case b-a < HalfTurn:
		return a + step
	}
	return a - step
}

// Unit returns the vector of length 1 that points along a.
func (a Angle) Unit() Vec { return Vec{(a + QuarterTurn).Sin(), a.Sin()} }

// Sin returns the sine, to the last bit or two.
func (a Angle) Sin() Num {
	// Fold into the quarter turns either side of 0, where x runs from −1 to 1 in 2.30.
	x := int64(int32(a))
	if a+QuarterTurn > HalfTurn {
		x = int64(int32(HalfTurn - a))
	}
	const c1, c3, c5, c7 = 1686624005, -693522166, 85291978, -4652626
	square := x * x >> 30
	series := c1 + square*(c3+square*(c5+square*c7>>30)>>30)>>30
	return Num((x*series + 1<<43) >> 44)
}

// Angle returns the direction of v, to about 0.0001 radians; 0 for the zero vector.
func (v Vec) Angle() Angle {
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	if x == 0 && y == 0 {
		return 0
	}
	const c1, c3, c5, c7 = 683027784, -219543919, 99981048, -26649630
	slope := min(x, y) << 30 / max(x, y)
	square := slope * slope >> 30
	a := Angle(slope * (c1 + square*(c3+square*(c5+square*c7>>30)>>30)>>30) >> 30)
	if y > x {
		a = QuarterTurn - a
	}
	if v.X < 0 {
		a = HalfTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}
