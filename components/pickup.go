package components

// Heal gives health, to whoever takes the pickup or to each body that the shot hits.
type Heal struct {
	// Amount is the health given.
	Amount int32 `default:"2" max:"100000"`
	// Cap is the most that it raises health to; the body's maximum if left out.
	Cap int32 `max:"100000"`
}

// Armor gives armour. One point cancels one whole hit.
type Armor struct {
	// Amount is the points given.
	Amount int32 `default:"1" max:"1000"`
	// Cap is the most that it raises armour to.
	Cap int32 `default:"5" max:"1000"`
}

// AmmoBox feeds the weapon in hand, or the starting weapon if that one uses no ammo.
type AmmoBox struct {
	// Boxes multiplies the weapon's per_box.
	Boxes int32 `default:"1" min:"1" max:"100"`
}

// Backpack adds one more reserve_cap to every weapon's reserve.
type Backpack struct {
	// Most is the greatest number of reserve caps that can be carried, the first included.
	Most int32 `default:"3" min:"2" max:"100"`
}

// Key opens the doors that name this pickup as their lock. Its colour is look.light.
type Key struct {
	// Shape is its symbol on the HUD, the map and its doors: "circle", "triangle" or "square".
	Shape KeyShape
}

// KeyShape tells keys apart without colour.
type KeyShape uint8

// The key shapes.
const (
	Circle KeyShape = iota
	Triangle
	Square
)

// Choices lists the words that name each KeyShape.
func (KeyShape) Choices() []string { return []string{"circle", "triangle", "square"} }
