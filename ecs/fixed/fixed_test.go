package fixed_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/ecs/fixed"
)

func TestTrigonometryMatchesFloats(t *testing.T) {
	for step := range 1 << 14 {
		a := fixed.Angle(step) << 18
		unit := a.Unit()
		sin, cos := math.Sincos(a.Float())
		if math.Abs(unit.X.Float()-cos) > 2e-5 || math.Abs(unit.Y.Float()-sin) > 2e-5 {
			t.Fatalf("unit vector of %v rad is %v, want (%v, %v)", a.Float(), unit, cos, sin)
		}
		if off := unit.Angle().Off(a).Float(); off > 1.5e-4 {
			t.Fatalf("angle of the unit vector of %v rad is off by %v", a.Float(), off)
		}
	}
	if got := fixed.QuarterTurn.Unit(); got != (fixed.Vec{Y: fixed.One}) {
		t.Errorf("a quarter turn points along %v", got)
	}
}

func TestLengthIsTheFlooredRoot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coordinate := rapid.Int32Range(-1<<27, 1<<27)
		v := fixed.Vec{X: fixed.Num(coordinate.Draw(t, "x")), Y: fixed.Num(coordinate.Draw(t, "y"))}
		if n := v.Len(); n.Squared() > v.LenSquared() || (n+1).Squared() <= v.LenSquared() {
			t.Fatalf("length of %v is %v", v, n)
		}
	})
}

func TestScaleRoundsUpWithoutOvershoot(t *testing.T) {
	for count := int32(0); count <= 1000; count++ {
		for tenths := int32(1); tenths <= 60; tenths++ {
			got := fixed.FromFloat(float64(tenths) / 10).Scale(count)
			if want := (count*tenths + 9) / 10; got != want {
				t.Fatalf("%d × %d/10 = %d, want %d", count, tenths, got, want)
			}
		}
	}
}
