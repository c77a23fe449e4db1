package fixed

// Rand is a SplitMix64 generator. Its value is its whole state, so a seed
// converts to one, and it can be saved inside a component.
type Rand uint64

// Uint32 returns the next 32 random bits.
func (r *Rand) Uint32() uint32 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return uint32((z ^ z>>31) >> 32)
}

// Below returns an integer in [0, n).
func (r *Rand) Below(n int) int { return int(uint64(r.Uint32()) * uint64(n) >> 32) }

// Fraction returns a number in [0, 1).
func (r *Rand) Fraction() Num { return Num(r.Uint32() >> Shift) }

// Chance reports true with probability p.
func (r *Rand) Chance(p Num) bool { return r.Fraction() < p }

// Spread returns a number between −n and n.
func (r *Rand) Spread(n Num) Num { return n.Mul(2*r.Fraction() - One) }

// Angle returns any direction.
func (r *Rand) Angle() Angle { return Angle(r.Uint32()) }
