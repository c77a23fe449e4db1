package binds

import (
	"math"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/input"
)

// View is what mouse look must know of the screen.
type View struct {
	Cols, Rows int
	// YawPerCol is the angle of one column at the centre, in radians, and
	// PitchPerRow the change of pitch that moves the picture by one row.
	YawPerCol, PitchPerRow float64
}

const (
	// Motion is magnified sideways only: five rows at a time would jump over a monster.
	colsPerPointerCol = 5
	// edgeBand is the outer share of the way from the centre to an edge, in which the view keeps turning.
	edgeBand           = 0.3
	edgeYawPerSecond   = 9.6
	edgePitchPerSecond = 3.6
	// edgeRampTicks is how long an edge turn takes to reach its speed, and to die away.
	edgeRampTicks = 24
	// A pointer that has left the window sends no reports, so an edge turn goes only this far without one.
	unreportedYaw, unreportedPitch = 2 * math.Pi, 2
	// leastKeptTurn is the edge turn, in radians, after which the way back to the middle turns nothing.
	leastKeptTurn = 0.05
	// restTime is the pause that ends a stroke of the mouse.
	restTime = 250 * time.Millisecond

	turnUnitsPerRadian = 1 << 16 / (2 * math.Pi)
)

// mouse turns the view without being able to lock the pointer: by its motion,
// and by how far it rests toward an edge.
type mouse struct {
	x, y       float64
	reportedAt time.Time
	known      bool
	// centred is set once the pointer has been in the middle, so a parked one never spins the view.
	centred            bool
	yawEdge, pitchEdge edgeTurn
	// edgeYaw is what the edge has turned by, to the right, since the pointer last came back from it.
	edgeYaw float64
	// yaw and pitch are owed to the coming ticks.
	yaw, pitch float64
}

func sensitivity(percent int) float64 { return math.Pow(3, float64(percent-50)/50) }

func (m *mouse) move(e input.Event, view View, percent int) {
	x, y := float64(e.X), float64(e.Y)
	if m.known {
		m.yaw += m.turningMotion(x, e.At, view.Cols) * colsPerPointerCol * view.YawPerCol * sensitivity(percent)
		m.pitch -= (y - m.y) * view.PitchPerRow * sensitivity(percent)
	}
	m.x, m.y, m.reportedAt, m.known = x, y, e.At, true
	m.yawEdge.unreported, m.pitchEdge.unreported = 0, 0
	m.centred = m.centred || edgePush(x, view.Cols) == 0 && edgePush(y, view.Rows) == 0
}

// turningMotion returns the part of the pointer's motion to x that turns the view. The stroke back from an
// edge turn does not, like a mouse that is lifted, until it rests, turns round or passes the middle.
func (m *mouse) turningMotion(x float64, at time.Time, cols int) float64 {
	motion, middle := x-m.x, float64(cols)/2
	inBand := edgePush(m.x, cols) != 0
	outward := motion*m.edgeYaw > 0
	if !inBand && (outward || math.Abs(m.edgeYaw) < leastKeptTurn || at.Sub(m.reportedAt) > restTime) {
		m.edgeYaw = 0
	}
	if outward || math.Abs(m.edgeYaw) < leastKeptTurn {
		return motion
	}
	if (x-middle)*m.edgeYaw <= 0 {
		m.edgeYaw = 0 // the pointer may have come in again anywhere, so this jump counts for nothing too
	}
	return 0
}

// edgePush is 0 in the middle of an axis, and grows as a square to ±1 in the middle of its last cell.
func edgePush(at float64, cells int) float64 {
	if cells < 2 {
		return 0
	}
	offset := (at - float64(cells)/2) / (float64(cells-1) / 2)
	depth := min(max((math.Abs(offset)-(1-edgeBand))/edgeBand, 0), 1)
	return math.Copysign(depth*depth, offset)
}

// edgeTurn is the turning, on one axis, of a pointer that rests near an edge.
type edgeTurn struct {
	// ramp rises to edgeRampTicks as it starts, and falls as it dies away.
	ramp int
	// unreported is how far it has turned since the pointer's last report.
	unreported float64
}

// tick returns one tick's turn, given that at full speed and how far it may go unreported.
func (e *edgeTurn) tick(full, limit float64) float64 {
	switch {
	case full == 0:
		e.ramp = 0
	case e.unreported < limit:
		e.ramp = min(e.ramp+1, edgeRampTicks)
	default:
		e.ramp = max(e.ramp-2, 0)
	}
	turn := full * float64(e.ramp) / edgeRampTicks
	e.unreported += math.Abs(turn)
	return turn
}

// tick returns one tick's turn and look, and keeps what is too fine or too large for an Intent.
func (m *mouse) tick(view View, options Options) (turn, look int16) {
	if m.centred {
		perTick := sensitivity(options.Sensitivity) / components.TicksPerSecond
		yaw := m.yawEdge.tick(edgePush(m.x, view.Cols)*edgeYawPerSecond*perTick, unreportedYaw)
		m.yaw += yaw
		m.edgeYaw += yaw
		m.pitch -= m.pitchEdge.tick(edgePush(m.y, view.Rows)*edgePitchPerSecond*perTick, unreportedPitch)
	}
	if !options.MousePitch {
		m.pitch = 0
	}
	return takeUnits(&m.yaw, turnUnitsPerRadian), takeUnits(&m.pitch, components.LookUnits)
}

// takeUnits takes as many whole units from an amount as an Intent's field can hold.
func takeUnits(amount *float64, unitsPerOne float64) int16 {
	units := min(max(math.Round(*amount*unitsPerOne), -math.MaxInt16), math.MaxInt16)
	*amount -= units / unitsPerOne
	return int16(units)
}
