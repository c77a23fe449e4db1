package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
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
	position  ecs.Read[c.Position]
	hits      ecs.Receive[event.Hit]
	wounds    ecs.Receive[event.Wound]
	shoves    ecs.Send[event.Shove]
	clock     *c.Clock
	terrain   *grid.Terrain
	tuning    *rules.Tuning
	delayer   *shared.Delayer
	heights   *shared.Heights
	placer    *shared.Placer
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
		case !life.Alive() || wound.Way == event.Undirected || s.selfThrown(&wound.Hit):
		case knockback != nil && knockback.On == c.OnVictim:
			if !wound.Stopped && (knockback.Constant || !s.clock.Before(life.ShovableAt)) {
				life.ShovableAt = s.clock.After(s.tuning.ShoveGap)
				s.throw(&wound.Hit, knockback)
			}
		case wound.Kind.Player != 0 && wound.Damage.Amount > 0:
			s.shove(wound.Victim, wound.Along, s.recovery.Of(wound.Victim).Shove, playerTries)
		}
	}
	for _, hit := range s.hits.All() {
		if s.selfThrown(&hit) && s.life.Of(hit.Victim).Alive() {
			s.throw(&hit, s.knockback.Of(hit.Shot))
		}
	}
	for q := s.shots.Query(); q.Next(); {
		shot, knockback := s.shot.At(q), s.knockback.At(q)
		if knockback.On == c.OnOwner && shot.JustFired() && s.life.Of(shot.Owner).Alive() {
			s.shove(shot.Owner, shot.Angle, -knockback.Force, weaponTries)
			s.lift(shot.Owner, knockback.Lift)
		}
	}
}

// selfThrown reports whether a hit shoves the shot's own owner. It does so whatever stops the damage, or armour would spoil a rocket jump.
func (s *Knockback) selfThrown(hit *event.Hit) bool {
	if !hit.Friendly || hit.Victim != hit.Owner {
		return false
	}
	knockback := s.knockback.Of(hit.Shot)
	return knockback != nil && knockback.On == c.OnVictim
}

// throw shoves a hit's victim. A shove that can slam goes all the way to a wall, and hurts there.
func (s *Knockback) throw(hit *event.Hit, knockback *c.Knockback) {
	s.lift(hit.Victim, knockback.Lift)
	distance := s.force(knockback, hit)
	if knockback.Slam == 0 || s.velocity.Of(hit.Victim) == nil {
		s.shove(hit.Victim, hit.Along, distance, weaponTries)
		return
	}
	position, body := s.position.Of(hit.Victim), s.body.Of(hit.Victim)
	by := hit.Along.Unit().Scale(distance.Mul(fixed.One - body.Weight))
	to, _ := s.terrain.Move(s.heights.Figure(hit.Victim), by)
	moved := to.Sub(position.Vec)
	s.placer.Put(hit.Victim, to)
	s.shoves.Push(event.Shove{Body: hit.Victim, By: moved})
	// Scraping along a wall is no slam; losing a quarter of the way to it is.
	if by.Sub(moved).LenSquared()*16 > by.LenSquared() {
		s.delayer.Book(c.DelayedHit{Victim: hit.Victim, Owner: hit.Owner, Amount: knockback.Slam})
	}
}

func (s *Knockback) lift(e ecs.Entity, height fixed.Num) {
	height = height.Mul(fixed.One - s.body.Of(e).Weight)
	if height > 0 && s.velocity.Of(e) != nil {
		s.placer.Throw(e, height)
	}
}

// force returns how far a hit shoves. A pull stops at a splash's centre, or in front of the owner.
func (s *Knockback) force(knockback *c.Knockback, hit *event.Hit) fixed.Num {
	if hit.Way == event.Splashed {
		return max(knockback.Force, -s.position.Of(hit.Shot).Sub(hit.At).Len())
	}
	if owner := s.position.Of(hit.Owner); owner != nil && knockback.Force < 0 {
		return max(knockback.Force, min(fixed.One-owner.Sub(hit.At).Len(), 0))
	}
	return knockback.Force
}

// shove moves a body the whole distance if there is room, or else tries half as far, up to some number of tries.
func (s *Knockback) shove(e ecs.Entity, along fixed.Angle, distance fixed.Num, tries int) {
	if s.velocity.Of(e) == nil {
		return
	}
	body := s.body.Of(e)
	by := along.Unit().Scale(distance.Mul(fixed.One - body.Weight))
	for ; tries > 0 && !by.IsZero(); tries-- {
		to, bumped := s.terrain.Move(s.heights.Figure(e), by)
		if !bumped {
			s.placer.Put(e, to)
			s.shoves.Push(event.Shove{Body: e, By: by})
			return
		}
		by = by.Scale(fixed.Half)
	}
}
