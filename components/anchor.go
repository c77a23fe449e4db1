package components

// Anchor is a place that a shot can refer to.
type Anchor uint8

// The anchors. The parent is the nearest shot among its ancestors that has not ended.
const (
	AtHere Anchor = iota
	AtOwner
	AtAim
	AtVictim
	AtParent
)

// Choices lists the words that name each Anchor.
func (Anchor) Choices() []string { return anchorsOr("here") }

// anchorsOr lists the anchors' words, for a key whose default is another word than "here".
func anchorsOr(usual string) []string { return []string{usual, "owner", "aim", "victim", "parent"} }

// Anchored returns the body or the shot that an anchor names. A mere place has none.
func (s *Source) Anchored(anchor Anchor) Entity {
	switch anchor {
	case AtOwner:
		return s.Owner
	case AtVictim:
		return s.Blow.Victim
	case AtParent:
		return s.Parent
	}
	return Entity{}
}

// Recipient returns the body that an effect lands on.
func (s *Source) Recipient(on Recipient) Entity {
	if on == OnOwner {
		return s.Owner
	}
	return s.Blow.Victim
}

// Quarry is what a homing projectile follows: the nearest enemy, or an anchor.
type Quarry Anchor

// SeekEnemy is the Quarry that is no anchor.
const SeekEnemy Quarry = 0

// Choices lists the words that name each Quarry.
func (Quarry) Choices() []string { return anchorsOr("enemy") }

// Audience is who hears a signal: all who listen, or those at an anchor.
type Audience Anchor

// ToAll is the Audience that is no anchor.
const ToAll Audience = 0

// Choices lists the words that name each Audience.
func (Audience) Choices() []string { return anchorsOr("all") }

// Aim is where emitted shots point.
type Aim uint8

// The aims. Those from firstAnchor on are the anchors, in their order.
const (
	Forward Aim = iota
	Nearest
	NearestUnhit
	Outward
	firstAnchor
)

// Choices lists the words that name each Aim.
func (Aim) Choices() []string {
	return append([]string{"forward", "nearest", "nearest_unhit", "outward"}, AtHere.Choices()...)
}

// Anchor returns the anchor that an aim points at, if it points at one.
func (a Aim) Anchor() (Anchor, bool) { return Anchor(a - firstAnchor), a >= firstAnchor }
