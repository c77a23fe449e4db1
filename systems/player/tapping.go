package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Most of a tap's turn is quick. The rest is spread over a keyboard's usual
// repeat delay, so that the view keeps moving until a held key begins to repeat.
const (
	quickShare = fixed.One * 7 / 10
	quickTicks = 9
	slowTicks  = 44
)

// Tapping turns a player by an eased step for each tap on a turn key. With
// KeyAssist, a tap that would end on or near a monster locks on to it instead,
// and so does a tap toward an attacker that is far round to the side.
type Tapping struct {
	players   ecs.Filter[c.TapTurn]
	brain     ecs.Read[c.Brain]
	condition ecs.Read[c.Condition]
	intent    ecs.Read[c.Intent]
	position  ecs.Read[c.Position]
	facing    ecs.Write[c.Facing]
	lock      ecs.Write[c.LockOn]
	turn      ecs.Write[c.TapTurn]
	clock     *c.Clock
	tuning    *rules.Tuning
	sight     *sight
}

// Declare implements plugin.Declarer.
func (*Tapping) Declare(d *plugin.Declarations) { plugin.Needs[c.Walk, c.TapTurn](d) }

// Update implements ecs.System.
func (s *Tapping) Update() {
	for q := s.players.Query(); q.Next(); {
		intent, turn := s.intent.At(q), s.turn.At(q)
		if turnsFreely(intent) {
			*turn = c.TapTurn{}
		}
		if intent.Tap != 0 {
			s.begin(q, intent, turn)
		}
		if turn.Span == 0 {
			continue
		}
		before := remaining(turn)
		turn.Age++
		s.facing.At(q).Angle += fixed.Radians(before - remaining(turn))
		if turn.Age >= slowTicks {
			*turn = c.TapTurn{}
		}
	}
}

func (s *Tapping) begin(q *ecs.Query, intent *c.Intent, turn *c.TapTurn) {
	const longestSpan = 3 * fixed.One
	step := s.tuning.TapStep.Mul(fixed.Ratio(int(intent.Tap), c.TapUnits)).Mul(turnSpeed(intent)).Div(s.condition.At(q).Zoom)
	owed := remaining(turn)
	if (owed < 0) != (step < 0) {
		owed = 0
	}
	*turn = c.TapTurn{Span: (owed + step).Clamp(-longestSpan, longestSpan)}

	lock := s.lock.At(q)
	passed := lock.Target
	*lock = c.LockOn{}
	if !intent.Buttons.Has(c.KeyAssist) {
		return
	}
	reach := (owed + step.Mul(s.tuning.TapReach)).Clamp(-longestSpan, longestSpan)
	// A player who runs straight on is steering, and may well be running away.
	steering := intent.Forward == c.Full && intent.Strafe == 0
	target := s.firstInSweep(q.Entity(), reach, passed, !steering)
	if !target.IsZero() {
		*turn = c.TapTurn{}
		*lock = c.LockOn{Target: target, Until: s.clock.After(s.tuning.FollowTime)}
	}
}

// firstInSweep returns the first monster that the crosshair would come to in a turn by some
// radians. It leaves out those that the crosshair is on already, and one that has been passed.
// With swings, the turn goes on as far as SwingAngle for a monster that is after the player.
func (s *Tapping) firstInSweep(player ecs.Entity, sweep fixed.Num, passed ecs.Entity, swings bool) ecs.Entity {
	from, view := s.position.Of(player).Vec, s.facing.Of(player).Angle
	var first ecs.Entity
	least := fixed.HalfTurn
	for monster := range s.sight.near(from) {
		offset := monster.At.Sub(from)
		turn := offset.Angle() - view
		if sweep < 0 {
			turn = -turn
		}
		reach := sweep.Abs()
		if swings && s.isAfter(monster.Entity, player) {
			reach = max(reach, s.tuning.SwingAngle)
		}
		if turn < min(least, fixed.Radians(reach)) && monster.Entity != passed && !underCrosshair(view, offset, monster.Radius) && s.sight.sees(player, monster.Entity) {
			first, least = monster.Entity, turn
		}
	}
	return first
}

func (s *Tapping) isAfter(monster, player ecs.Entity) bool {
	brain := s.brain.Of(monster)
	return brain != nil && !brain.Idle() && brain.Target == player
}

// remaining returns the part of a turn that is yet to be made.
func remaining(turn *c.TapTurn) fixed.Num {
	quick := fixed.Ratio(max(quickTicks-int(turn.Age), 0), quickTicks)
	slow := fixed.Ratio(max(slowTicks-int(turn.Age), 0), slowTicks)
	return turn.Span.Mul(quickShare.Mul(quick).Mul(quick) + (fixed.One - quickShare).Mul(slow))
}
