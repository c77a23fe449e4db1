package fixed

// Vec is a point or a displacement on the map, in tiles. +Y is south.
type Vec struct{ X, Y Num }

// Centre returns the middle of tile (x, y).
func Centre(x, y int) Vec { return Vec{Int(x) + Half, Int(y) + Half} }

// Tile returns the tile that holds v.
func (v Vec) Tile() (x, y int) { return v.X.Floor(), v.Y.Floor() }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v−w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v×n.
func (v Vec) Scale(n Num) Vec { return Vec{v.X.Mul(n), v.Y.Mul(n)} }

// Right returns v turned a quarter turn to the right.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Dot returns how far v reaches along the unit vector w.
func (v Vec) Dot(w Vec) Num {
	return Num((int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y)) >> Shift)
}

// LenSquared returns the squared length, to compare with [Num.Squared].
func (v Vec) LenSquared() int64 { return v.X.Squared() + v.Y.Squared() }

// Len returns the length.
func (v Vec) Len() Num { return Num(sqrt(uint64(v.LenSquared()))) }

// Within reports whether w is at most distance away.
func (v Vec) Within(w Vec, distance Num) bool { return v.Sub(w).LenSquared() <= distance.Squared() }

// IsZero reports whether v has no length.
func (v Vec) IsZero() bool { return v == Vec{} }

// Unit returns v at length 1, or zero if it has no length.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return v
	}
	return Vec{v.X.Div(length), v.Y.Div(length)}
}
