package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// knockback shoves the bodies that were wounded and live, and the owners of shots with recoil.
type knockback struct {
	*World
	shots ecs.Filter
}

func newKnockback(w *World) knockback { return knockback{w, w.Filter(w.Shot, w.Knockback)} }

func (s knockback) Update() {
	for _, wound := range s.Wounds.All() {
		if !s.Living(wound.Victim) || wound.Way == FromWithin {
			continue
		}
		life := s.Life.Of(wound.Victim)
		switch knockback := s.Knockback.Of(wound.Shot); {
		case knockback != nil && knockback.On == c.OnVictim:
			if !wound.Stopped && (knockback.Constant || !s.before(life.ShovableAt)) {
				life.ShovableAt = s.after(s.Tuning.ShoveGap)
				s.shove(wound.Victim, wound.Along, s.force(knockback, &wound), 3)
			}
		case wound.Kind.Player != 0 && wound.Damage.Amount > 0:
			s.shove(wound.Victim, wound.Along, s.Recovery.Of(wound.Victim).Shove, 1)
		}
	}
	for q := s.shots.Query(); q.Next(); {
		if shot, knockback := s.Shot.At(q), s.Knockback.At(q); knockback.On == c.OnOwner && fresh(shot) && s.Living(shot.Owner) {
			s.shove(shot.Owner, shot.Angle, -knockback.Force, 3)
		}
	}
}

// force returns how far a wound shoves. A pull stops at a splash's centre, or in front of the owner.
func (s knockback) force(knockback *c.Knockback, wound *Wound) fixed.Num {
	if wound.Way == Splashed {
		return max(knockback.Force, -s.Position.Of(wound.Shot).Sub(wound.At).Len())
	}
	if owner := s.Position.Of(wound.Owner); owner != nil && knockback.Force < 0 {
		return max(knockback.Force, min(fixed.One-owner.Sub(wound.At).Len(), 0))
	}
	return knockback.Force
}

// shove moves a body the whole distance if there is room, or else tries half as far, up to some number of tries.
func (s knockback) shove(e ecs.Entity, along fixed.Angle, distance fixed.Num, tries int) {
	if s.Velocity.Of(e) == nil {
		return
	}
	position, body := s.Position.Of(e), s.Body.Of(e)
	by := along.Unit().Scale(distance.Mul(fixed.One - body.Weight))
	for ; tries > 0 && !by.IsZero(); tries-- {
		if to, bumped := s.Terrain.Slide(position.Vec, by, body.Radius); !bumped {
			appearance := s.Appearance.Of(e)
			appearance.Ease, appearance.EasedAt = s.lag(appearance).Sub(by), s.Clock.Now
			position.Vec = to
			return
		}
		by = by.Scale(fixed.Half)
	}
}
