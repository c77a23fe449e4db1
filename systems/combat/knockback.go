package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Knockback shoves the bodies that were wounded and live, and the owners of shots with recoil.
type Knockback struct {
	shots     ecs.Filter2[c.Shot, c.Knockback]
	body      ecs.Read[c.Body]
	knockback ecs.Read[c.Knockback]
	recovery  ecs.Read[c.Recovery]
	shot      ecs.Read[c.Shot]
	velocity  ecs.Read[c.Velocity]
	life      ecs.Write[c.Life]
	position  ecs.Write[c.Position]
	wounds    ecs.Receive[event.Wound]
	shoves    ecs.Send[event.Shove]
	clock     *c.Clock
	terrain   *grid.Terrain
	tuning    *rules.Tuning
}

// A weapon's shove may shrink to a quarter where a wall is in the way. A hit's shove of a player may not.
const (
	weaponTries = 3
	playerTries = 1
)

// Update implements ecs.System.
func (s *Knockback) Update() {
	for _, wound := range s.wounds.All() {
		life, knockback := s.life.Of(wound.Victim), s.knockback.Of(wound.Shot)
		switch {
		case !life.Alive() || wound.Way == event.Undirected:
		case knockback != nil && knockback.On == c.OnVictim:
			if !wound.Stopped && (knockback.Constant || !s.clock.Before(life.ShovableAt)) {
				life.ShovableAt = s.clock.After(s.tuning.ShoveGap)
				s.shove(wound.Victim, wound.Along, s.force(knockback, &wound), weaponTries)
			}
		case wound.Kind.Player != 0 && wound.Damage.Amount > 0:
			s.shove(wound.Victim, wound.Along, s.recovery.Of(wound.Victim).Shove, playerTries)
		}
	}
	for q := s.shots.Query(); q.Next(); {
		shot, knockback := s.shot.At(q), s.knockback.At(q)
		if knockback.On == c.OnOwner && shot.JustFired() && s.life.Of(shot.Owner).Alive() {
			s.shove(shot.Owner, shot.Angle, -knockback.Force, weaponTries)
		}
	}
}

// force returns how far a wound shoves. A pull stops at a splash's centre, or in front of the owner.
func (s *Knockback) force(knockback *c.Knockback, wound *event.Wound) fixed.Num {
	if wound.Way == event.Splashed {
		return max(knockback.Force, -s.position.Of(wound.Shot).Sub(wound.At).Len())
	}
	if owner := s.position.Of(wound.Owner); owner != nil && knockback.Force < 0 {
		return max(knockback.Force, min(fixed.One-owner.Sub(wound.At).Len(), 0))
	}
	return knockback.Force
}

// shove moves a body the whole distance if there is room, or else tries half as far, up to some number of tries.
func (s *Knockback) shove(e ecs.Entity, along fixed.Angle, distance fixed.Num, tries int) {
	if s.velocity.Of(e) == nil {
		return
	}
	position, body := s.position.Of(e), s.body.Of(e)
	by := along.Unit().Scale(distance.Mul(fixed.One - body.Weight))
	for ; tries > 0 && !by.IsZero(); tries-- {
		to, bumped := s.terrain.Slide(position.Vec, by, body.Radius)
		if !bumped {
			position.Vec = to
			s.shoves.Push(event.Shove{Body: e, By: by})
			return
		}
		by = by.Scale(fixed.Half)
	}
}
